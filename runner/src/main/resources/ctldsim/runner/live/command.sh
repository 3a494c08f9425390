#!/bin/sh
# Stands for each of Slurm's commands within `ctldsim live`. It hands its call to the cluster, and
# does what the cluster replies. The other end is ctldsim.runner.live.Caller.
#
# Descriptors: 3 to the cluster, 4 from it, 6 at its end once it has died, 7 stderr, 8 stdin.
# A FIFO is opened for both reading and writing, since that never blocks. Variables have a prefix,
# so that none of the caller's changes.
ctldsim_folder=@FOLDER@
ctldsim_call=$ctldsim_folder/calls/$$
ctldsim_children=

# The shell's own remarks, as on a child that was killed, are not for the caller.
command exec 7>&2 || exec 7>/dev/null
exec 2>/dev/null
command exec 8<&0 || exec 8</dev/null

end_children() {
  for ctldsim_child in $ctldsim_children; do
    kill -s KILL "$ctldsim_child"
    wait "$ctldsim_child"
  done
}

finish() {
  end_children
  exit "$1"
}

die_of() {
  end_children
  trap - "$1"
  kill -s "$1" $$
  exit 1
}

down() {
  printf '%s: error: Unable to contact slurm controller (connect failure)\n' "${0##*/}" >&7
  finish 1
}

forward() {
  echo "signal $1" >&3
}

# Copies the text that the cluster has put out, and asks for more.
relay() {
  cat "$ctldsim_call.text"
  [ $? != 141 ] || die_of PIPE
  echo next >&3
}

umask 077
{
  printf '%s\0' "${0##*/}" "$(pwd -P)" $# "$@" && command -p env -0
} >"$ctldsim_call.request" || down
PATH=/usr/bin:/bin:$PATH
set -- "$ctldsim_call.control" "$ctldsim_call.reply" "$ctldsim_call.stdin"
# An earlier process with this id may have been killed before the cluster heard of it.
mkfifo "$@" || { rm -f "$@" && mkfifo "$@"; } || down
# shellcheck disable=SC2094
command exec 3<>"$ctldsim_call.control" 4<>"$ctldsim_call.reply" \
  5<>"$ctldsim_folder/alive" 6<"$ctldsim_folder/alive" 5>&- || down

(
  trap '' HUP INT QUIT TERM USR1 USR2
  read -r _ <&6
  echo down >&4
) >/dev/null 3>&- 7>&- 8<&- &
ctldsim_children=$!

trap 'forward HUP' HUP
trap 'forward INT' INT
trap 'forward QUIT' QUIT
trap 'forward TERM' TERM
trap 'forward USR1' USR1
trap 'forward USR2' USR2
echo $$ 1<>"$ctldsim_folder/requests" || down

while :; do
  # Only a signal can make this read fail, since the FIFO never ends.
  IFS=' ' read -r ctldsim_order ctldsim_detail <&4 || continue
  case $ctldsim_order in
    stdout) relay ;;
    stderr) relay >&7 ;;
    stdin)
      # A command in the background finds its terminal empty, and is not stopped.
      (trap '' TTIN && exec cat "$ctldsim_detail") <&8 >"$ctldsim_call.stdin" 3>&- 7>&- &
      ctldsim_children="$ctldsim_children $!"
      ;;
    exit) finish "$ctldsim_detail" ;;
    die) die_of "$ctldsim_detail" ;;
    *) down ;;
  esac
done

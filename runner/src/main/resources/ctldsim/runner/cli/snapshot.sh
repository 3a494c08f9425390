#!/bin/sh
# Saves a Slurm cluster's configuration and present state in a folder, for ctldsim.
#
#   sh snapshot.sh [FOLDER]     FOLDER must be new or empty; it is "site" by default
#
# It only reads. It copies no key, password or slurmdbd.conf. The folder does hold what scontrol
# shows you of other people's jobs, so at first only you can read it.
set -u
umask 077

note() {
  printf 'snapshot: %s\n' "$*" >&2
}

fail() {
  note "error: $*"
  exit 1
}

# These would change what the commands print, or which cluster they ask.
unset CDPATH SLURM_TIME_FORMAT SLURM_JSON SLURM_YAML SLURM_CLUSTERS SCONTROL_FEDERATION \
  SCONTROL_SIBLING
export LC_ALL=C SLURM_BITSTR_LEN=0

folder=${1:-site}
case $folder in
  -*) fail "usage: sh snapshot.sh [FOLDER]" ;;
esac
command -v scontrol >/dev/null || fail "there is no scontrol here; run this on a login node"
[ -z "$(ls -A "$folder" 2>/dev/null)" ] || fail "$folder is not empty; name another folder"
shown=$(scontrol show config </dev/null) || fail "the controller does not answer"

# One value of the running controller's configuration.
setting() {
  printf '%s\n' "$shown" | sed -n "s/^$1 *= *//p" | sed 1q
}

cluster=$(setting ClusterName)
conf=
for candidate in "${SLURM_CONF:-}" "$(setting SLURM_CONF)" /etc/slurm/slurm.conf \
  /etc/slurm-llnl/slurm.conf /run/slurm/conf/slurm.conf; do
  if [ -z "$conf" ] && [ -f "$candidate" ] && [ -r "$candidate" ]; then
    conf=$candidate
  fi
done
mkdir -p "$folder/state" || exit 1

# Prints a file without its passwords, be they values or parts of a URL.
without_secrets() {
  sed -e 's/[A-Za-z]*[Pp][Aa][Ss][Ss]\([Ww][Oo][Rr][Dd]\)\{0,1\}[[:space:]]*=.*//' \
    -e 's|://[^/@[:space:]]*@|://|g' "$1"
}

# Copies the file $1 as $2, and likewise all that it includes, $3 levels deep.
copy_conf() (
  case ${1##*/} in
    slurmdbd.conf | *.key | *.jwks | *.pem)
      note "$1 may hold secrets, and is left out"
      : >"$folder/$2"
      exit
      ;;
  esac
  if [ ! -f "$1" ] || [ ! -r "$1" ] || [ "$3" -gt 10 ]; then
    note "$1 cannot be read, and is left out"
    exit
  fi
  without_secrets "$1" | while IFS= read -r line || [ -n "$line" ]; do
    case $line in
      *[Ii][Nn][Cc][Ll][Uu][Dd][Ee][[:space:]]*) copy_included "$line" "$3" ;;
      *) printf '%s\n' "$line" ;;
    esac
  done >"$folder/$2"
)

# Prints the line $1. If it is an Include, the files are copied, and it names the copies.
copy_included() {
  named=$(printf '%s\n' "$1" |
    sed -n 's/^[[:space:]]*[Ii][Nn][Cc][Ll][Uu][Dd][Ee][[:space:]]\{1,\}"\{0,1\}\([^"#[:space:]]*\).*/\1/p' |
    sed "s/%c/$cluster/g")
  case $named in
    '') printf '%s\n' "$1" ;;
    /*) ;;
    *) named=$etc/$named ;;
  esac
  # Unquoted, since it may be a pattern.
  for file in $named; do
    copy=included/$(printf '%s\n' "${file#"$etc"/}" | tr / _)
    mkdir -p "$folder/included"
    copy_conf "$file" "$copy" $(($2 + 1))
    printf 'Include %s\n' "$copy"
  done
}

if [ -n "$conf" ]; then
  etc=$(dirname "$conf")
  copy_conf "$conf" slurm.conf 0
  for name in gres.conf cgroup.conf topology.conf topology.yaml; do
    [ ! -e "$etc/$name" ] || copy_conf "$etc/$name" "$name" 0
  done
  [ ! -r "$etc/job_submit.lua" ] || cat "$etc/job_submit.lua" >"$folder/job_submit.lua"
else
  note "no slurm.conf can be read here; put the controller's into $folder"
fi

# Saves what a command prints as state/$1.
save() {
  file=$folder/state/$1
  shift
  if ! "$@" </dev/null >"$file"; then
    rm -f "$file"
    note "$* failed, so there is no $file"
  fi
}

if [ "$(setting AccountingStorageType)" = accounting_storage/slurmdbd ]; then
  accounts=$folder/state/accounts
  if ! sacctmgr dump "$cluster" file="$accounts" </dev/null >/dev/null 2>&1 ||
    ! grep -q '^Cluster' "$accounts" 2>/dev/null; then
    rm -f "$accounts"
    note "only an administrator may run sacctmgr dump, so there is no $accounts"
  fi
  save qos sacctmgr -P show qos
  [ "$(setting PriorityType)" = priority/basic ] || save shares sshare -almP
fi

# What changes fastest comes last, and as close together as can be.
save partitions scontrol -a show partitions
save reservations scontrol show reservations
save taken date +%Y-%m-%dT%H:%M:%S%z
save nodes scontrol -a -d -F show nodes
save jobs scontrol -a -d show jobs

case $(setting PrivateData) in
  *jobs*) note "PrivateData hides other people's jobs, unless you are an operator" ;;
esac
note "done; next: ctldsim forecast $folder"

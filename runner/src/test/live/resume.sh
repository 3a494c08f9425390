#!/bin/sh
# A ResumeProgram whose cloud has no machine for the nodes that the file sold-out lists.
set -eu
cat "$SLURM_RESUME_FILE" >resume.json
for node in $(scontrol show hostnames "$1"); do
  if grep -qsx "$node" sold-out; then
    echo "refused $node" >>cloud.log
  else
    echo "launched $node" >>cloud.log
    scontrol update NodeName="$node" NodeAddr="$node.example"
    ctldsim-step "start: $node"
  fi
done

#!/bin/sh
# A SuspendProgram, which serves as ResumeFailProgram too.
set -eu
echo "terminated $1" >>cloud.log
ctldsim-step "stop: $1"

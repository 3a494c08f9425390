<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="ctldsim" tests="1" failures="1" errors="0" skipped="0">
  <testcase name="fails.yaml" classname="../inputs/fails.yaml" file="../inputs/fails.yaml">
    <failure message="at 00:00:10 the condition does not hold" type="failed">../inputs/fails.yaml:5: failed: at 00:00:10 the condition does not hold
    5 |   - expect: {job: 1, state: PENDING}
  state: expected PENDING, found RUNNING
  the last events of job 1:
    00:00:00  job 1 is submitted (PENDING)
    00:00:03  job 1 is given n1 (RUNNING)
    00:00:03  step 1.batch starts on n1
    00:00:03  n1 starts the script of job 1</failure></testcase>
</testsuite>

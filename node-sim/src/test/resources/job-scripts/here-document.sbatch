#!/bin/bash
echo "started on $(hostname) at $(date)"
for ((i = 0; i < 3; i++)); do
  Rscript - <<END
print($i)
END
done

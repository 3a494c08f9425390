package ctldsim.common.step;

import com.google.common.primitives.ImmutableLongArray;

/** Which of a step's GPUs on a node each of its tasks there gets: srun's {@code --gpu-bind}. */
public sealed interface GpuBinding {
  GpuBinding NONE = new None();

  /** Every task gets them all. */
  record None() implements GpuBinding {}

  /** Each task gets the next {@code gpus}, as with {@code --gpus-per-task}. */
  record PerTask(int gpus) implements GpuBinding {}

  /** Each task gets those beside its cores. */
  record Closest() implements GpuBinding {}

  /** Each task gets one, and so many {@code tasks} in a row get the same. */
  record Single(int tasks) implements GpuBinding {}

  /**
   * {@code mask_gpu}, and {@code map_gpu} as masks of one bit. The tasks of a node take the masks
   * in turn, and a bit is a GPU's number as the step sees it.
   */
  record Masks(ImmutableLongArray masks) implements GpuBinding {}
}

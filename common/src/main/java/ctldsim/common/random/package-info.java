/** Values that are drawn by chance, from a seed. */
package ctldsim.common.random;

/** The benchmark: sections that each measure some targets, with JMH or with whole processes, and print them as a table. */
@NullMarked
package sudoku.bench;

import org.jspecify.annotations.NullMarked;

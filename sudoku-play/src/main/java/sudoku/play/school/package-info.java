/** The school folder, with its classes, pupils and set work, and what a teacher sees of a class there or in any folder. */
@NullMarked
package sudoku.play.school;

import org.jspecify.annotations.NullMarked;

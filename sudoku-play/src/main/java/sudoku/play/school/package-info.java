/** What a teacher sees of a class: its list, its pupils' files, and how each pupil stands. */
@NullMarked
package sudoku.play.school;

import org.jspecify.annotations.NullMarked;

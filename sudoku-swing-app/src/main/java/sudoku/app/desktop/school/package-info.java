/** What a class needs: several players on one login, and class codes. */
@NullMarked
package sudoku.app.desktop.school;

import org.jspecify.annotations.NullMarked;

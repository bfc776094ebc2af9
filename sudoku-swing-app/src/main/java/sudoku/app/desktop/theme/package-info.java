/** The look of the window. Colours live in the theme files beside these classes. */
@NullMarked
package sudoku.app.desktop.theme;

import org.jspecify.annotations.NullMarked;

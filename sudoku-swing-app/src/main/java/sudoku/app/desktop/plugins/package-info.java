/** Tools > Plugins. */
@NullMarked
package sudoku.app.desktop.plugins;

import org.jspecify.annotations.NullMarked;

package sudoku.app.desktop;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Desktop;
import sudoku.app.desktop.help.HelpDialog;

/** About and Quit in the application's own menu on macOS. */
final class MacMenu {
    private MacMenu() {}

    static void install(MainWindow window) {
        if (SystemInfo.isMacOS) {
            Desktop.getDesktop().setAboutHandler(event -> HelpDialog.about(window));
            Desktop.getDesktop().setQuitHandler((event, response) -> {
                // Closing the window ends the program, once everything is saved.
                response.cancelQuit();
                window.close();
            });
        }
    }
}

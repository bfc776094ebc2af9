package sudoku.app.desktop.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.GridLayout;
import java.awt.Insets;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Icons;
import sudoku.app.desktop.kit.Ui;

/** The only buttons of the simple view, each a large icon above one word. */
final class SimpleTools extends JPanel {
    SimpleTools(PlayCommands commands) {
        super(new GridLayout(1, 0, UIScale.scale(6), 0));
        setOpaque(false);
        put(commands.undo, "undo");
        put(commands.erase, "erase");
        put(commands.hint, "hint");
    }

    private void put(Command command, String icon) {
        JButton button = Ui.styled(Ui.button(command), "strong");
        button.setIcon(Icons.named(icon, 30));
        button.setHorizontalTextPosition(SwingConstants.CENTER);
        button.setVerticalTextPosition(SwingConstants.BOTTOM);
        button.setMargin(new Insets(8, 2, 6, 2));
        // A click leaves the focus on the board.
        button.setRequestFocusEnabled(false);
        add(button);
    }
}

package sudoku.app.desktop.kit;

import java.awt.Window;

/** What each dialog of the main window starts from: the window's services, the dialog itself, and its status line. */
public abstract class HostedDialog {
    protected final Host host;
    protected final Dialog dialog;
    protected final StatusLine status;

    protected HostedDialog(Host host, Window owner, String name, String title) {
        this.host = host;
        dialog = new Dialog(owner, name, title);
        status = new StatusLine(dialog);
    }
}

package sudoku.app.desktop;

import java.awt.datatransfer.DataFlavor;
import javax.swing.TransferHandler;
import sudoku.app.desktop.files.Opening;
import sudoku.app.desktop.kit.Host;

/** Opens files and text that are dropped anywhere on the window. */
final class DropTarget extends TransferHandler {
    private final transient Host host;

    private DropTarget(Host host) {
        this.host = host;
    }

    static void install(Host host) {
        host.frame().setTransferHandler(new DropTarget(host));
    }

    @Override
    public boolean canImport(TransferSupport support) {
        // Accepted as a move, a drag would make some programs delete what was dragged.
        if (support.isDrop() && (support.getSourceDropActions() & COPY) != 0) {
            support.setDropAction(COPY);
        }
        return support.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                || support.isDataFlavorSupported(DataFlavor.stringFlavor);
    }

    @Override
    public boolean importData(TransferSupport support) {
        return canImport(support) && new Opening(host).dropped(support.getTransferable());
    }
}

package sudoku.app.desktop;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.time.Instant;
import java.util.List;
import sudoku.app.desktop.kit.Background;
import sudoku.app.desktop.kit.Dialog;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.RowTable;
import sudoku.app.play.GameSession;
import sudoku.app.stats.Tally;
import sudoku.app.store.Player;
import sudoku.app.store.ResultTable;

/** Uses idle moments to do, once, what would otherwise delay the first picture or the first dialog. */
final class WarmUp {

    private WarmUp() {}

    /** For the main thread, which has nothing to do while the event thread builds the window. */
    static void loadForFirstPicture() {
        Graphics2D g = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB).createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        for (int i = 0; i < 40; i++) {
            g.draw(new RoundRectangle2D.Float(1, 1, 60, 60, 10, 10));
            g.fill(new RoundRectangle2D.Float(1, 1, 60, 60, 10, 10));
        }
        g.dispose();
    }

    static void start(MainWindow window) {

        new Background()
                .start(
                        () -> Names.date(Instant.now()),
                        date -> {
                            layOutATable(window, date);
                            // The heap starts at a share of the machine's memory, and garbage would fill it.
                            Background.threads().execute(System::gc);
                            readResults(window.session());
                        },
                        reason -> {});
    }

    private static void readResults(GameSession session) {
        Player player = session.player();
        var unused = session.storage().read(sql -> Tally.of(new ResultTable(sql).of(player)));
    }

    private static void layOutATable(MainWindow window, String text) {
        RowTable<String> table = new RowTable<>("", "", List.of(RowTable.Column.text(text, 1, row -> row)));
        table.show(List.of(text));
        table.select(0);
        table.pane().getPreferredSize();
        new Dialog(window.frame(), "", "").close().dispose();
    }
}

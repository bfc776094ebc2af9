package sudoku.app.desktop.play;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import sudoku.app.desktop.kit.ArrowKeys;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Icons;
import sudoku.app.desktop.kit.Tile;
import sudoku.app.desktop.kit.Ui;
import sudoku.app.desktop.theme.Hue;
import sudoku.engine.game.Game;

/**
 * Home, which stands in the board's place while the clock is stopped: Start or Resume, and below it what the player might do
 * instead. It never shows or says anything of the board.
 */
final class Cover extends JPanel {
    private static final String NAME = "SUDOKU";
    private static final List<Hue> HUES_OF_NAME =
            List.of(Hue.PINK, Hue.ORANGE, Hue.YELLOW, Hue.GREEN, Hue.BLUE, Hue.PURPLE);
    private static final int LETTER = 44;
    private static final int MARGIN = 16;
    private static final int GAP = 10;
    private static final int WIDEST = 520;

    private final JLabel occasion = Ui.named("occasion", Ui.label("", "accent"));
    private final JLabel title = Ui.label("", "display");
    private final JLabel reason = Ui.label("", "muted");
    private final JButton go;
    private final transient List<Tile> tiles = new ArrayList<>();
    private transient List<Offer> offers = List.of();
    private String spoken = "";
    private int topOfName = -1;

    Cover(Command startOrResume) {
        super(null);
        Ui.styled(Ui.named("cover", this), "card");
        go = Ui.named("resume", Ui.styled(Ui.button(startOrResume), "primary large"));
        go.setMargin(new Insets(11, 44, 11, 44));
        go.setIconTextGap(8);
        List.of(occasion, title, reason, go).forEach(this::add);
        ArrowKeys.among(this);
    }

    /** A screen reader starts on the button, which therefore also tells the rule of a new game, and any news. */
    void render(Game game, boolean simple, String introduction, Optional<Advice> news) {
        boolean started = game.state() != Game.State.READY;
        title.setText(PlayView.WORDS.get(started ? "cover.paused" : "cover.ready"));
        reason.setText(simple ? "" : PlayView.WORDS.get(started ? "cover.paused.text" : "cover.ready.text"));
        String wanted = game.isVisible()
                ? ""
                : news.map(Narrator::wordsOf)
                        .orElse(
                                started
                                        ? title.getText() + ". " + reason.getText()
                                        : PlayView.WORDS.get("said.ready", introduction));
        if (!wanted.equals(spoken)) {
            spoken = wanted;
            go.getAccessibleContext().setAccessibleDescription(wanted);
        }
    }

    /** Tiles are made anew only if they would look different, so that one with the focus keeps it. */
    void offer(String occasionNow, List<Offer> offered) {
        occasion.setText(occasionNow);
        boolean same = offered.stream()
                .map(Offer::looks)
                .toList()
                .equals(offers.stream().map(Offer::looks).toList());
        offers = offered;
        if (same) {
            return;
        }
        if (tiles.stream().anyMatch(Tile::isFocusOwner)) {
            go.requestFocusInWindow();
        }
        tiles.forEach(this::remove);
        tiles.clear();
        for (Offer offer : offered) {
            int place = tiles.size();
            Command take = new Command(
                    offer.name(), offer.title(), () -> offers.get(place).deed().run());
            Tile tile = new Tile(take, Icons.badge(offer.icon(), 46, offer.hue())).caption(offer.caption());
            // A click leaves the focus on Start, so that Space is always that.
            tile.setRequestFocusEnabled(false);
            tiles.add(offer.leads() ? tile.wide() : tile);
            add(tile);
        }
        revalidate();
        repaint();
    }

    JButton button() {
        return go;
    }

    /** Where room is short the program's name is left out, and then the reason. */
    @Override
    public void doLayout() {
        int room = getHeight() - 2 * UIScale.scale(MARGIN);
        int forName = UIScale.scale(LETTER + 2 * GAP);
        reason.setVisible(reason.getPreferredSize().width <= getWidth() - UIScale.scale(MARGIN));
        if (stackFrom(0) > room) {
            reason.setVisible(false);
        }
        int needed = stackFrom(0);
        boolean named = needed + forName <= room;
        int top = (getHeight() - needed - (named ? forName : 0)) / 2;
        topOfName = named ? top : -1;
        stackFrom(named ? top + forName : top);
    }

    /** Places everything from a height downwards, and returns where it ends. */
    private int stackFrom(int top) {
        int gap = UIScale.scale(GAP);
        int width = Math.min(UIScale.scale(WIDEST), getWidth() - 2 * UIScale.scale(MARGIN));
        int y = centre(title, centre(occasion, top));
        y = centre(go, centre(reason, y) + gap * 3 / 2) + (getHeight() > UIScale.scale(500) ? 3 : 1) * gap;
        boolean leads = !offers.isEmpty() && offers.get(0).leads();
        y = leads ? placeRow(tiles.subList(0, 1), width, y) + gap : y;
        return placeRow(tiles.subList(leads ? 1 : 0, tiles.size()), width, y);
    }

    private int centre(JComponent part, int y) {
        Dimension size = part.getPreferredSize();
        int width = Math.min(size.width, getWidth() - UIScale.scale(MARGIN));
        part.setBounds((getWidth() - width) / 2, y, width, size.height);
        return part.isVisible() ? y + size.height : y;
    }

    private int placeRow(List<Tile> row, int width, int y) {
        int gap = UIScale.scale(GAP);
        int each = (width + gap) / Math.max(1, row.size()) - gap;
        int height = row.stream().mapToInt(tile -> tile.heightAt(each)).max().orElse(0);
        for (int i = 0; i < row.size(); i++) {
            row.get(i).setBounds((getWidth() - width) / 2 + i * (each + gap), y, each, height);
        }
        return y + height;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        if (topOfName < 0) {
            return;
        }
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        g.setFont(title.getFont());
        int side = UIScale.scale(LETTER);
        int pitch = side + UIScale.scale(5);
        for (int i = 0; i < NAME.length(); i++) {
            int x = (getWidth() - NAME.length() * pitch + pitch - side) / 2 + i * pitch;
            String letter = NAME.substring(i, i + 1);
            g.setColor(HUES_OF_NAME.get(i).colour());
            g.fillRoundRect(x, topOfName, side, side, side / 3, side / 3);
            g.setColor(Hue.ink());
            int baseline = topOfName + Math.round(side + 0.73f * g.getFont().getSize2D()) / 2;
            g.drawString(letter, x + (side - g.getFontMetrics().stringWidth(letter)) / 2, baseline);
        }
        g.dispose();
    }
}

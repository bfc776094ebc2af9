package sudoku.app.desktop.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import sudoku.app.desktop.board.DigitPad;
import sudoku.app.desktop.board.Loupe;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.board.Symbols;
import sudoku.engine.game.Game;
import sudoku.engine.puzzle.Grid;
import sudoku.play.config.Words;
import sudoku.play.input.DigitTyping;
import sudoku.play.session.GameSession;
import sudoku.play.session.Preferences;
import sudoku.render.paint.BoardPicture;

/** The digit pad, with what only some boards need: how to type their digits, and the zoom or else a loupe. */
final class PadArea extends JPanel {
    private static final int GAP = 6;
    private static final int LOUPE_PERCENT = 36;

    private final DigitPad pad;
    private final AbstractButton zoom;
    private final Paragraph typing = Ui.named("typing", new Paragraph("", 300, "muted caption"));
    private final Loupe loupe = new Loupe();
    private int typingHeight;

    PadArea(DigitPad pad, Command zoomToNotes) {
        super(null);
        this.pad = pad;
        zoom = Ui.bound(new JCheckBox(), zoomToNotes);
        zoom.setHideActionText(true);
        zoom.setText(PlayView.WORDS.get("zoom-to-notes.short"));
        zoom.setRequestFocusEnabled(false);
        setOpaque(false);
        List.of(pad, typing, loupe, zoom).forEach(this::add);
        List.of(typing, loupe, zoom).forEach(part -> part.setVisible(false));
    }

    void render(GameSession session, InputMode mode, boolean several, int chosen, DigitTyping keys) {
        Game game = session.game();
        Grid digits = game.position().digits();
        int size = game.puzzle().size();
        // Overlapping grids share cells, but each region still holds each digit once.
        int each = game.geometry().regionCount();
        boolean hasEachAlike =
                game.geometry().free().isEmpty() && game.deal().cellsToFill().size() == digits.cellCount();
        Symbols symbols = GamePicture.symbolsOf(session);
        pad.setSymbols(symbols);
        boolean simple = session.preferences().isOn(Preferences.Switch.SIMPLE_VIEW);
        pad.setLarge(simple);
        pad.setForColours(mode == InputMode.COLOURS);
        pad.setChosen(chosen);
        pad.show(
                size,
                game.isRunning(),
                game.isVisible() && !game.isAssembling() && hasEachAlike
                        ? digit -> Math.max(0, each - digits.cellsWith(digit).size())
                        : null);
        pad.setForNotes(several || mode != InputMode.DIGITS);
        String text = keys.prompt(symbols)
                .or(() -> DigitTyping.instructions(size, symbols).filter(any -> !simple || size > 9))
                .map(Words::say)
                .orElse("");
        if (!text.equals(typing.getText())) {
            Ui.styled(typing, keys.waiting() == 0 ? "muted caption" : "accent caption")
                    .setText(text);
        }
        typing.setVisible(!text.isEmpty());
        // A prompt takes the instructions' room, so that the keys keep still.
        if (keys.waiting() == 0) {
            typingHeight = text.isEmpty() ? 0 : heightOfTyping();
        }
    }

    /** Where notes are too small to read, offers the zoom. Only with that off is there any use in showing the cursor's cell large. */
    void renderLoupe(boolean smallPrint, @Nullable BoardPicture picture, int cell) {
        zoom.setVisible(smallPrint);
        loupe.setVisible(smallPrint && !zoom.isSelected());
        loupe.show(loupe.isVisible() ? picture : null, cell);
    }

    /** Returns the height that keeps the keys themselves at so many pixels, or at the least that they need. */
    int heightFor(int ofKeys) {
        return Math.max(ofKeys, pad.leastHeight()) + footHeight();
    }

    @Override
    public Dimension getMinimumSize() {
        return new Dimension(0, heightFor(0));
    }

    @Override
    public void doLayout() {
        int height = getHeight() - footHeight();
        int forLoupe = loupe.isVisible() ? getWidth() * LOUPE_PERCENT / 100 : 0;
        int gap = UIScale.scale(GAP);
        pad.setBounds(0, 0, getWidth() - forLoupe, height);
        loupe.setBounds(getWidth() - forLoupe + gap, 0, forLoupe - gap, height);
        typing.setBounds(0, height + gap / 2, getWidth() - zoomWidth(), typingHeight - gap / 2);
        zoom.setBounds(getWidth() - zoomWidth(), height, zoomWidth(), zoom.getPreferredSize().height);
    }

    private int footHeight() {
        return Math.max(typingHeight, zoom.isVisible() ? zoom.getPreferredSize().height : 0);
    }

    private int zoomWidth() {
        return zoom.isVisible() ? zoom.getPreferredSize().width : 0;
    }

    private int heightOfTyping() {
        typing.setSize(Math.max(getWidth() - zoomWidth(), UIScale.scale(200)), Math.max(1, typing.getHeight()));
        return typing.getPreferredSize().height + UIScale.scale(GAP) / 2;
    }
}

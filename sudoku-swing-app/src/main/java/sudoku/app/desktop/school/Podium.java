package sudoku.app.desktop.school;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import javax.swing.Timer;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.game.GameClock;
import sudoku.play.config.Words;
import sudoku.play.session.Jobs;
import sudoku.play.stats.Ranking;
import sudoku.play.store.Result;

/** The first three to solve a set puzzle, as results come in. It shows, and reads, only while it is switched on. */
final class Podium {
    private static final Words WORDS = SchoolDialog.WORDS;
    private static final int REFRESH_MILLIS = 3000;

    private final Paragraph text = Ui.named("podium", new Paragraph("", 200, "accent"));
    private final Callable<List<Ranking.Place>> places;
    private final Jobs reading = EventThread.jobs();
    private final Timer refresh = new Timer(REFRESH_MILLIS, event -> read());

    Podium(Callable<List<Ranking.Place>> places) {
        this.places = places;
        refresh.setRepeats(false);
    }

    Paragraph component() {
        return text;
    }

    void stop() {
        reading.cancel();
        refresh.stop();
    }

    void read() {
        reading.start(
                places,
                latest -> show(
                        latest.isEmpty()
                                ? WORDS.get("podium.empty")
                                : latest.stream().map(Podium::lineOf).collect(Collectors.joining("\n\n"))),
                this::show);
    }

    private void show(String latest) {
        text.setText(latest);
        refresh.restart();
    }

    private static String lineOf(Ranking.Place place) {
        Result result = place.entry().result();
        return WORDS.get(
                result.help().isAssisted() ? "podium.helped" : "podium.place",
                place.rank(),
                result.playerName(),
                GameClock.formatSeconds(result.elapsed()));
    }
}

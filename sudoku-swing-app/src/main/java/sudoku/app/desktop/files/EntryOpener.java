package sudoku.app.desktop.files;

import java.awt.Window;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.app.desktop.editor.EditorDialog;
import sudoku.app.desktop.files.Opening.Contents;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Prompts;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Position;
import sudoku.engine.game.Snapshot;
import sudoku.engine.pieces.Assembler;
import sudoku.engine.pieces.Assembly;
import sudoku.engine.published.Judgement;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.PlainText;
import sudoku.formats.Entry;
import sudoku.formats.raw.Attempt;
import sudoku.play.config.Words;
import sudoku.play.session.Deals;
import sudoku.play.session.Jobs;
import sudoku.play.store.SavedGame;
import sudoku.play.wording.RuleText;

/** Takes one entry to where it belongs: a game, the editor for mending, a choice of arrangements, or a message. */
final class EntryOpener {
    private static final Words WORDS = Opening.WORDS;
    private static final int MOST_ARRANGEMENTS = 60;
    private static final int LONGEST_NAME = 60;

    private final Host host;
    private final Window owner;
    private final Contents contents;
    private final Jobs work = EventThread.jobs();

    EntryOpener(Host host, Window owner, Contents contents) {
        this.host = host;
        this.owner = owner;
        this.contents = contents;
    }

    /** {@code leaving} runs just before a game or the editor opens. */
    void open(Entry entry, Runnable leaving) {
        if (entry instanceof Entry.Found found) {
            open(found, leaving);
        } else if (entry instanceof Entry.Pieces pieces) {
            work.start(
                    () -> Assembler.assemble(pieces.pieces(), MOST_ARRANGEMENTS),
                    assembly -> choose(assembly, leaving),
                    this::refuse);
        } else if (entry instanceof Entry.Problem problem) {
            String reason = WORDS.get("open.problem", contents.source(), problem.describe());
            if (problem.draft().isPresent()) {
                leaving.run();
                EditorDialog.mend(host, problem.draft().get(), reason);
            } else {
                refuse(reason);
            }
        }
    }

    void cancel() {
        work.cancel();
    }

    private void open(Puzzle puzzle, Runnable leaving) {
        open(new Entry.Found(1, puzzle), leaving);
    }

    private void open(Entry.Found found, Runnable leaving) {
        Callable<Runnable> decide = () -> {
            if (contents.forEditing()) {
                return () -> EditorDialog.open(host, found.puzzle(), found.publication(), contents.remarks());
            }
            Judgement judged = found.judge();
            if (judged.isPlayable()) {
                Deal deal = Deals.ofOwn(judged);
                return () -> begin(deal, found);
            }
            String why = found.namedRule().isEmpty() ? "" : " " + Words.sentence(found.explain(judged.verdict()));
            return () -> EditorDialog.open(
                    host, found.puzzle(), found.publication(), WORDS.get("open.mend", contents.source()) + why);
        };
        work.start(
                decide,
                next -> {
                    leaving.run();
                    next.run();
                },
                this::refuse);
    }

    private void begin(Deal deal, Entry.Found found) {
        Optional<Position> position = found.attempt()
                .filter(attempt -> attempt.isGridOfCandidates(deal.puzzle()) || isWanted(attempt))
                .map(attempt -> attempt.toPosition(deal.seenAtStart().puzzle()));
        String name = found.caption().title().isEmpty()
                ? ""
                : Words.say(found.caption().name());
        host.session()
                .open(SavedGame.fresh(
                        name.isEmpty() ? null : PlainText.excerpt(name, LONGEST_NAME),
                        false,
                        position.map(start -> Snapshot.startingIn(deal, start))
                                .orElseGet(() -> Snapshot.unplayed(deal))));
        boolean lost = position.filter(
                        start -> !start.lostNotes(deal.solution()).isEmpty())
                .isPresent();
        host.tell(
                WORDS.get("open.done"),
                Stream.of(
                                lost ? WORDS.get("open.lost") : "",
                                WORDS.get("open.from", contents.source()),
                                contents.remarks(),
                                deal.isChecked() ? "" : Words.say(RuleText.ofUnchecked(deal)))
                        .filter(text -> !text.isEmpty())
                        .collect(Collectors.joining(" ")));
    }

    private boolean isWanted(Attempt attempt) {
        return Prompts.either(
                host.frame(),
                WORDS.get("open.position"),
                WORDS.get("open.position.text", attempt.entryCount(), attempt.notedCellCount()),
                WORDS.get("open.position.yes"),
                WORDS.get("open.position.no"));
    }

    private void choose(Assembly assembly, Runnable leaving) {
        if (assembly.arrangements().isEmpty()) {
            refuse(WORDS.get("open.problem", contents.source(), assembly.describe()));
        } else if (assembly.solvable() == 1) {
            open(assembly.arrangements().get(0).puzzle(), leaving);
        } else {
            ArrangementDialog.choose(owner, assembly, puzzle -> open(puzzle, leaving));
        }
    }

    private void refuse(String reason) {
        Prompts.tell(owner, WORDS.get("open.failed"), reason);
    }
}

package sudoku.console.cli;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import sudoku.engine.pieces.Assembler;
import sudoku.engine.pieces.Assembly;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Verdict;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;
import sudoku.formats.Entry;

/**
 * Why an entry is not a puzzle with one solution.
 *
 * @param word {@code none}, {@code several}, {@code unchecked} or {@code error}
 * @param puzzle the puzzle, if the entry got as far as being one
 */
record Rejection(String word, Message reason, long line, Optional<Puzzle> puzzle) {
    private static final String ERROR = "error";

    static Rejection error(long line, Message reason) {
        return new Rejection(ERROR, reason, line, Optional.empty());
    }

    static Rejection of(Entry.Found found, Verdict verdict) {
        String word = verdict instanceof Verdict.Unchecked
                ? "unchecked"
                : verdict instanceof Verdict.Several ? "several" : "none";
        return new Rejection(word, found.explain(verdict), found.line(), Optional.of(found.puzzle()));
    }

    /** Passes on an entry's puzzle. Loose pieces count as one if just one arrangement has a solution. */
    static Answer unlessPuzzle(Entry entry, Function<Rejection, Answer> otherwise, Function<Entry.Found, Answer> then) {
        try {
            return answer(entry, otherwise, then);
        } catch (BadInputException e) {
            // A search that gives up, or a format that cannot hold the puzzle, must not stop the other entries.
            return otherwise.apply(error(entry.line(), e.reason()));
        }
    }

    private static Answer answer(
            Entry entry, Function<Rejection, Answer> otherwise, Function<Entry.Found, Answer> then) {
        if (entry instanceof Entry.Found found) {
            return then.apply(found);
        }
        if (entry instanceof Entry.Pieces loose) {
            Assembly assembly = Assembler.assemble(loose.pieces(), 1);
            String word = assembly.solvable() == 0 ? "none" : "several";
            return assembly.solvable() == 1
                    ? then.apply(new Entry.Found(
                            entry.line(), assembly.arrangements().get(0).puzzle()))
                    : otherwise.apply(new Rejection(word, assembly.describe(), entry.line(), Optional.empty()));
        }
        return otherwise.apply(error(entry.line(), ((Entry.Problem) entry).reason()));
    }

    /** Passes on an entry's puzzle with its only solution. */
    static Answer unlessSolved(
            Entry entry, Function<Rejection, Answer> otherwise, BiFunction<Puzzle, Grid, Answer> then) {
        return unlessPuzzle(entry, otherwise, found -> {
            Verdict verdict = found.judge().verdict();
            return verdict instanceof Verdict.Unique unique
                    ? then.apply(found.puzzle(), unique.solution())
                    : otherwise.apply(of(found, verdict));
        });
    }

    /** Answers on standard error alone, for commands whose results have no place for a setback. */
    Answer asMessage() {
        return Answer.telling(Context.WORDS.message("at.line", line, explained()))
                .with(status());
    }

    /** Answers in the style that is wanted: below a heading for people, and after other fields for programs. */
    Answer inStyle(Presentation presentation, String heading, String before) {
        return presentation.isForPeople() ? asBoard(presentation, heading) : asFields(before);
    }

    /** Answers with the word and the reason as fields, after any that stand before them. */
    private Answer asFields(String before) {
        if (word.equals(ERROR)) {
            Message located = Context.WORDS.message("at.line", line, reason);
            return Answer.of(Presentation.fields(word, Presentation.field(located)))
                    .then(asMessage());
        }
        return Answer.of(before + Presentation.fields(word, Presentation.field(reason)))
                .with(status());
    }

    /** Answers people with the board, if there is one, and a sentence. */
    private Answer asBoard(Presentation presentation, String heading) {
        if (word.equals(ERROR)) {
            return asMessage();
        }
        return Answer.of(heading + puzzle.map(presentation::board).orElse("") + Presentation.sentence(explained()))
                .with(status());
    }

    private Message explained() {
        return word.equals(ERROR) ? reason : Context.WORDS.message("verdict." + word, reason);
    }

    private ExitStatus status() {
        return word.equals(ERROR) ? ExitStatus.BAD_INPUT : ExitStatus.NO_SINGLE_SOLUTION;
    }
}

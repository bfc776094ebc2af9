package sudoku.engine.logic.core;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.engine.board.CellSet;
import sudoku.engine.puzzle.Candidate;

/**
 * The reasoning of a step, as marks on the board.
 *
 * @param focus the cells that "where to look" points at
 * @param shaded the cells of the houses that the reason names
 * @param pattern the candidates that make the pattern; in a filled cell, a digit that takes part in the reason
 * @param links the arrows of a chain, in order
 * @param sights lines from a placed digit to the furthest cell that it rules out
 * @param sets groups of cells that the reason tells apart
 * @param read the cells whose candidates the reason argues from, which are shown as plain notes
 * @param narrowed the cells of which the pattern shows what is left, so that what they lose needs no crosses
 */
public record Diagram(
        CellSet focus,
        CellSet shaded,
        List<Candidate> pattern,
        List<Link> links,
        List<Sight> sights,
        List<CellSet> sets,
        CellSet read,
        CellSet narrowed) {
    /**
     * An arrow. A strong one makes its end true, and a weak one makes it false.
     *
     * @param fromTrue whether it starts at a candidate that is taken to be true
     */
    public record Link(Candidate from, Candidate to, boolean strong, boolean fromTrue) {
        public static Link forcing(Candidate from, Candidate to) {
            return new Link(from, to, true, true);
        }

        public static Link denying(Candidate from, Candidate to) {
            return new Link(from, to, false, true);
        }

        /** Returns a link of a chain that supposes its start false, and whose links are strong and weak by turns. */
        public static Link ofAlternating(Candidate from, Candidate to, boolean strong) {
            return new Link(from, to, strong, !strong);
        }

        public static List<Link> alternating(List<Candidate> chain) {
            return IntStream.range(1, chain.size())
                    .mapToObj(i -> ofAlternating(chain.get(i - 1), chain.get(i), i % 2 == 1))
                    .toList();
        }
    }

    /** A line from one cell to another. */
    public record Sight(int from, int to) {}

    public Diagram(CellSet focus, CellSet shaded, List<Candidate> pattern) {
        this(focus, shaded, pattern, List.of());
    }

    public Diagram(CellSet focus, CellSet shaded, List<Candidate> pattern, List<Link> links) {
        this(focus, shaded, pattern, links, List.of(), List.of(), CellSet.EMPTY, CellSet.EMPTY);
    }

    /** Tells whether the links take a candidate to be false. */
    public boolean showsFalse(Candidate candidate) {
        return links.stream()
                .anyMatch(link -> (link.to().equals(candidate) && !link.strong())
                        || (link.from().equals(candidate) && !link.fromTrue()));
    }

    /** Returns the cells and the candidates of two diagrams that have no lines. */
    public Diagram with(Diagram other) {
        return new Diagram(
                        focus.or(other.focus),
                        shaded.or(other.shaded),
                        Stream.concat(pattern.stream(), other.pattern.stream())
                                .distinct()
                                .toList())
                .reading(read.or(other.read));
    }

    public Diagram withPattern(List<Candidate> other) {
        return new Diagram(focus, shaded, other, links, sights, sets, read, narrowed);
    }

    public Diagram withSights(List<Sight> lines) {
        return new Diagram(focus, shaded, pattern, links, lines, sets, read, narrowed);
    }

    public Diagram withSets(CellSet... groups) {
        return new Diagram(focus, shaded, pattern, links, sights, List.of(groups), read, narrowed);
    }

    public Diagram reading(CellSet cells) {
        return new Diagram(focus, shaded, pattern, links, sights, sets, cells, narrowed);
    }

    /** Adds what some strikes leave in the cells that lose most of their candidates. */
    public Diagram showingWhatIsLeft(Board board, List<Candidate> struck) {
        CellSet cells = board.narrowedBy(struck);
        List<Candidate> marks = Stream.concat(pattern.stream(), board.candidatesIn(cells, -1).stream())
                .filter(mark -> !struck.contains(mark))
                .distinct()
                .toList();
        return new Diagram(focus, shaded, marks, links, sights, sets, read, cells);
    }
}

package sudoku.play.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.play.store.Player;
import sudoku.play.store.UnsolvedCodes;

/**
 * Whether a class code turns hints off in the open game. It does so in its own games until they are solved, and in any copy
 * of its puzzle while the player has yet to solve it. A copy is known by its solution, which more givens or fewer do not change.
 */
public final class HintBan {
    private final GameSession session;

    /** The codes met in this run, which must hold while the database cannot be used. */
    private final Map<Sighting, String> met = new HashMap<>();

    private CompletableFuture<Optional<String>> stored = CompletableFuture.completedFuture(Optional.empty());

    /** The answer that stands while the database is asked again. */
    private Optional<String> earlier = Optional.empty();

    private boolean answeredBefore;

    private record Sighting(String playerId, Grid solution) {}

    public HintBan(GameSession session) {
        this.session = session;
    }

    public static boolean isInCodeOf(Deal deal) {
        String code = deal.classCode();
        return code != null && ClassCode.forbidsHints(code);
    }

    /**
     * Returns a test of whether the digits of a puzzle in the making must not be worked out for the player: hints are off
     * for all, or the solution of an unsolved code with hints off fits it.
     */
    public static CompletableFuture<Predicate<Puzzle>> forDrafts(GameSession session) {
        Player player = session.player();
        boolean offForAll = !session.preferences().admin().allowsHints();
        Stream<Grid> open =
                session.hints().areForbidden() ? Stream.of(session.game().deal().solution()) : Stream.empty();
        return session.storage()
                .read(sql -> new UnsolvedCodes(sql).of(player))
                .exceptionally(failure -> List.of())
                .thenApply(codes -> Stream.concat(
                                open,
                                codes.stream()
                                        .filter(each -> ClassCode.forbidsHints(each.code()))
                                        .map(each -> Grid.parse(each.solution())))
                        .toList())
                .thenApply(
                        solutions -> puzzle -> offForAll || solutions.stream().anyMatch(puzzle::isSolvedBy));
    }

    /** Until the database has answered, any game that could be a copy counts as one. */
    boolean holds() {
        Game game = session.game();
        return (isInCodeOf(game.deal()) && game.state() != Game.State.SOLVED)
                || isUndecided()
                || codeCopied().isPresent();
    }

    boolean isUndecided() {
        return !answeredBefore && !stored.isDone();
    }

    /** Returns the unsolved code with hints off whose puzzle the open game is a copy of. */
    Optional<String> codeCopied() {
        Deal deal = session.game().deal();
        return Deals.isOwn(deal)
                ? stored.getNow(earlier).or(() -> Optional.ofNullable(met.get(sightingOf(deal))))
                : Optional.empty();
    }

    void meet(Deal deal) {
        String code = deal.classCode();
        if (code != null && isInCodeOf(deal)) {
            met.put(sightingOf(deal), code);
        }
    }

    void gameOpened() {
        if (session.game().state() != Game.State.SOLVED) {
            meet(session.game().deal());
        }
        answeredBefore = false;
        earlier = Optional.empty();
        ask();
    }

    void gameChanged() {
        Game game = session.game();
        if (game.state() == Game.State.SOLVED && isInCodeOf(game.deal())) {
            met.remove(sightingOf(game.deal()));
        }
    }

    void askAgain() {
        if (stored.isDone()) {
            answeredBefore = true;
            earlier = stored.join();
            ask();
        }
    }

    /** Only a puzzle that was pasted, opened or typed in can be a copy. Checkpoints and study games keep their code. */
    private void ask() {
        Deal deal = session.game().deal();
        Player player = session.player();
        Optional<String> fallback = earlier;
        stored = CompletableFuture.completedFuture(Optional.empty());
        if (Deals.isOwn(deal)) {
            stored = session.storage()
                    .read(sql -> new UnsolvedCodes(sql).of(player))
                    .thenApply(codes -> codes.stream()
                            .filter(each ->
                                    each.solution().equals(deal.solution().toString()))
                            .map(UnsolvedCodes.Unsolved::code)
                            .filter(ClassCode::forbidsHints)
                            .findFirst())
                    .exceptionally(failure -> fallback);
            var unused = stored.thenRunAsync(session::changed, session.frontEnd());
        }
    }

    private Sighting sightingOf(Deal deal) {
        return new Sighting(session.player().id(), deal.solution());
    }
}

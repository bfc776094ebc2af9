package sudoku.engine.clue;

/** The digits add up to 10. */
final class XKind extends EdgeKind {
    XKind() {
        super((one, other) -> one + other == 10, clue -> Looks.letter(clue, "X"), Link.key("xv", "X"));
    }

    @Override
    public void argue(ClueState clue) {
        clue.neverWithout("x.never", test(), "");
    }
}

package sudoku.engine.clue;

/** The digits add up to 5. */
final class VKind extends EdgeKind {
    VKind() {
        super((one, other) -> one + other == 5, clue -> Looks.letter(clue, "V"), Link.key("xv", "V"));
    }

    @Override
    public void argue(ClueState clue) {
        clue.neverWithout("v.never", test(), "");
    }
}

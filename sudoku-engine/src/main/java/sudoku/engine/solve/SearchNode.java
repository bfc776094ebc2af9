package sudoku.engine.solve;

/** What the search knows at one depth. */
final class SearchNode {
    /** A mask for each cell. */
    final int[] candidates;

    /** For each house and then each constraint, the digits that it must hold and has two or three places for. */
    final int[] twoOrThreePlaces;

    /** Likewise, those with three places or more. Where neither mask has changed, a digit needs no second look. */
    final int[] threeOrMorePlaces;

    SearchNode(int cellCount, int holderCount) {
        candidates = new int[cellCount];
        twoOrThreePlaces = new int[holderCount];
        threeOrMorePlaces = new int[holderCount];
    }

    int withTwoPlacesIn(int house) {
        return twoOrThreePlaces[house] & ~threeOrMorePlaces[house];
    }

    void copyFrom(SearchNode other) {
        System.arraycopy(other.candidates, 0, candidates, 0, candidates.length);
        System.arraycopy(other.twoOrThreePlaces, 0, twoOrThreePlaces, 0, twoOrThreePlaces.length);
        System.arraycopy(other.threeOrMorePlaces, 0, threeOrMorePlaces, 0, threeOrMorePlaces.length);
    }
}

package sudoku.engine.format;

/**
 * A line of the input.
 *
 * @param written as it stands, for titles
 * @param text in plain characters, for everything else
 * @param tooLong whether it was beyond the limit, and so was not kept
 */
record Line(long number, String written, String text, boolean tooLong) {
    static Line of(long number, String written) {
        String text = Marks.plain(written);
        // A row in a frame of hashes is no comment.
        boolean framed = text.startsWith("#") && text.length() < 80 && text.matches("#([ \\d.|]++#){2,}\\s*");
        return new Line(number, written, framed ? text.replace('#', Marks.HEAVY_BAR) : text, false);
    }

    Line withText(String changed) {
        return new Line(number, written, changed, tooLong);
    }

    /** A line of tabs is not blank: it may be a spreadsheet's empty row. */
    boolean isBlank() {
        return !tooLong && text.isBlank() && !text.contains("\t\t\t");
    }

    boolean isComment() {
        String start = text.stripLeading();
        return start.startsWith("#") || start.startsWith("//") || start.startsWith("\"#");
    }
}

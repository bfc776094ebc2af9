package sudoku.render.print;

/** Anything that can be previewed, printed and saved as a PDF. */
public interface Pages {
    String title();

    int pageCount();

    /** Lays out a page, counted from 0. */
    Page page(int index, Paper paper);
}

package sudoku.bench;

import java.io.IOException;

/** A part of the benchmark that can be run alone. */
interface Section {
    /**
     * Measures, and adds a row for each target.
     *
     * @throws IOException if a file or a program is missing, or a run fails or gives a wrong answer
     */
    void measure(Workbench bench, Table table) throws IOException, InterruptedException;
}

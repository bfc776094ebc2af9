package sudoku.app.desktop.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.print.PageFormat;
import java.awt.print.Printable;
import java.awt.print.PrinterException;
import java.awt.print.PrinterJob;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.render.print.Page;
import sudoku.render.print.Paper;

class PrintingTest {
    @ParameterizedTest
    @EnumSource
    void aPrinterIsAskedForTheChosenPaperAndForRoomToPrintAtFullSize(Paper paper) throws PrinterException {
        PrinterJob job = PrinterJob.getPrinterJob();
        job.setPrintService(PrinterJob.lookupStreamPrintServices("application/postscript")[0].getPrintService(
                OutputStream.nullOutputStream()));
        List<PageFormat> formats = new ArrayList<>();
        job.setPrintable((graphics, format, index) -> {
            formats.add(format);
            return Printable.NO_SUCH_PAGE;
        });

        job.print(Printing.settingsFor(paper));

        assertThat(formats).isNotEmpty().allSatisfy(format -> {
            assertThat(format.getWidth()).isCloseTo(paper.width(), within(0.5));
            assertThat(format.getImageableWidth()).isCloseTo(paper.width() - 2 * Page.LEAST_MARGIN, within(0.5));
            assertThat(format.getImageableHeight()).isCloseTo(paper.height() - 2 * Page.LEAST_MARGIN, within(0.5));
        });
    }
}

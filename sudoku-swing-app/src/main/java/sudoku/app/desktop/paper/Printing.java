package sudoku.app.desktop.paper;

import java.awt.Graphics2D;
import java.awt.print.Printable;
import java.awt.print.PrinterAbortException;
import java.awt.print.PrinterException;
import java.awt.print.PrinterJob;
import javax.print.attribute.HashPrintRequestAttributeSet;
import javax.print.attribute.PrintRequestAttributeSet;
import javax.print.attribute.standard.DialogTypeSelection;
import javax.print.attribute.standard.MediaPrintableArea;
import javax.print.attribute.standard.MediaSizeName;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Host;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Words;
import sudoku.play.session.Deals;
import sudoku.render.print.Page;
import sudoku.render.print.Pages;
import sudoku.render.print.Paper;
import sudoku.render.print.PrintedBoard;

/** Prints the open puzzle through the system's dialog. */
public final class Printing {
    private static final Words WORDS = Words.beside(Printing.class);
    private static final float POINTS_PER_INCH = 72;

    private Printing() {}

    /** An unfinished game is printed with its entries, to go on with on paper; a finished one blank, to pass on. */
    public static void printCurrent(Host host) {
        Game game = host.session().game();
        Deal shown = game.isRunning() ? game.seen() : game.deal().seenAtStart();
        Printable page = pageOf(
                Deals.inTodaysWords(host.catalog(), shown),
                game.isRunning() ? game.position().digits() : shown.puzzle().givens(),
                new PrintedBoard(host.session().preferences().symbols(), false));
        // Not every system's dialog deactivates the window.
        game.pause();
        EventThread.jobs()
                .start(
                        () -> print(page, Paper.usual()),
                        printed -> {
                            if (printed) {
                                game.markAssisted();
                                host.tell(WORDS.get("print.done"), WORDS.get("print.done.text"));
                            }
                        },
                        reason -> host.warn(WORDS.get("print.failed"), reason));
    }

    /** Prints a puzzle that is no game, and tells whether anything was printed. Slow. */
    public static boolean print(Deal deal, PrintedBoard look) {
        return print(pageOf(deal, deal.puzzle().givens(), look), Paper.usual());
    }

    static Printable pageOf(Deal deal, Grid digits, PrintedBoard look) {
        return (graphics, format, index) -> {
            if (index > 0) {
                return Printable.NO_SUCH_PAGE;
            }
            Graphics2D g = (Graphics2D) graphics;
            g.translate(format.getImageableX(), format.getImageableY());
            Page.ofGame(deal, digits, look, (float) format.getImageableWidth(), (float) format.getImageableHeight())
                    .paint(g);
            return Printable.PAGE_EXISTS;
        };
    }

    /** Fits each page into what the printer can reach. */
    static Printable pagesOf(Pages pages, Paper paper) {
        return (graphics, format, index) -> {
            if (index >= pages.pageCount()) {
                return Printable.NO_SUCH_PAGE;
            }
            Graphics2D g = (Graphics2D) graphics;
            // The page's own margin may lie outside that.
            float margin = Page.LEAST_MARGIN;
            double scale = Math.min(
                    1,
                    Math.min(
                            format.getImageableWidth() / (paper.width() - 2 * margin),
                            format.getImageableHeight() / (paper.height() - 2 * margin)));
            g.translate(format.getImageableX(), format.getImageableY());
            g.scale(scale, scale);
            g.translate(-margin, -margin);
            pages.page(index, paper).paint(g);
            return Printable.PAGE_EXISTS;
        };
    }

    /** Asks for the paper and for all but its rim. Java would otherwise keep an inch free on each side, of any paper. */
    static PrintRequestAttributeSet settingsFor(Paper paper) {
        float rim = Page.LEAST_MARGIN / POINTS_PER_INCH;
        PrintRequestAttributeSet settings = new HashPrintRequestAttributeSet();
        settings.add(paper == Paper.LETTER ? MediaSizeName.NA_LETTER : MediaSizeName.ISO_A4);
        settings.add(new MediaPrintableArea(
                rim,
                rim,
                paper.width() / POINTS_PER_INCH - 2 * rim,
                paper.height() / POINTS_PER_INCH - 2 * rim,
                MediaPrintableArea.INCH));
        settings.add(DialogTypeSelection.NATIVE);
        return settings;
    }

    /** Shows the system's dialog, and tells whether anything was printed. Slow. */
    static boolean print(Printable page, Paper paper) {
        PrinterJob job = PrinterJob.getPrinterJob();
        if (job.getPrintService() == null) {
            throw new BadInputException(WORDS.message("print.no-printer"));
        }
        PrintRequestAttributeSet settings = settingsFor(paper);
        job.setJobName("Sudoku");
        job.setPrintable(page, job.getPageFormat(settings));
        try {
            boolean agreed = job.printDialog(settings);
            if (agreed) {
                job.print(settings);
            }
            return agreed;
        } catch (PrinterAbortException cancelled) {
            return false;
        } catch (PrinterException e) {
            throw new BadInputException(
                    WORDS.message("print.refused", PlainText.excerpt(String.valueOf(e.getMessage()), 200)), e);
        }
    }
}

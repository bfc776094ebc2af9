package sudoku.render.print;

import java.awt.Font;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import sudoku.api.Variant;
import sudoku.engine.board.Symbols;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.game.Deal;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Words;
import sudoku.play.school.Pupil;
import sudoku.play.school.SetWork;
import sudoku.play.session.Deals;
import sudoku.render.paint.Typeface;

/**
 * Numbered puzzles for paper.
 *
 * @param perPage one of {@link #PER_PAGE}; large boards get fewer
 * @param solutions whether the answers follow, on pages of their own
 */
public record Worksheet(String title, SheetPuzzles puzzles, int perPage, boolean solutions, PrintedBoard look)
        implements Pages {
    public static final List<Integer> PER_PAGE = List.of(1, 2, 4, 6);
    /** All are held in memory until the file is written. */
    public static final int MOST_PUZZLES = 1000;

    static final Words WORDS = Words.beside(Worksheet.class);
    private static final int ANSWERS_PER_PAGE = 6;
    private static final int LONGEST_TITLE = 500;

    public static String defaultTitle() {
        return WORDS.get("title");
    }

    /** Returns a named copy for each pupil, with the puzzles that are set for them. Slow. */
    public static Worksheet of(SetWork work, List<Pupil> pupils, List<Variant> variants) {
        Map<String, Deal> opened = new HashMap<>();
        List<Deal> deals = pupils.stream()
                .flatMap(pupil -> work.codesOf(pupil).stream())
                .map(code -> opened.computeIfAbsent(code, each -> Deals.of(ClassCode.open(each, variants))))
                .toList();
        if (deals.isEmpty()) {
            throw new BadInputException(WORDS.message("work.none"));
        }
        int count = deals.size() / pupils.size();
        SheetPuzzles puzzles = new SheetPuzzles(
                List.of(new SheetPart.PerCopy(deals, count)),
                pupils.stream().map(Pupil::name).toList(),
                0);
        int perPage = PER_PAGE.stream()
                .filter(places -> places >= Math.min(4, count))
                .findFirst()
                .orElseThrow();
        return new Worksheet(
                work.title(),
                puzzles,
                perPage,
                true,
                new PrintedBoard(work.pictures() ? Symbols.PICTURES : Symbols.NUMBERS, false));
    }

    /** Returns what the teacher should know of the title before printing. */
    public List<Message> warnings() {
        List<Message> warnings = new ArrayList<>();
        if (title.codePointCount(0, title.length()) > LONGEST_TITLE) {
            warnings.add(WORDS.message("title.long", LONGEST_TITLE));
        }
        copyPages().stream()
                .mapToInt(Batch::places)
                .filter(places -> places < perPage)
                .min()
                .ifPresent(places -> warnings.add(WORDS.message("fewer", places)));
        Font font = Typeface.bold(1);
        String lacking = (printedTitle() + String.join("", puzzles.names()))
                .codePoints()
                .filter(mark -> !font.canDisplay(mark))
                .distinct()
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        if (!lacking.isEmpty()) {
            warnings.add(WORDS.message("title.glyphs", PlainText.excerpt(lacking, 20)));
        }
        return warnings;
    }

    private String printedTitle() {
        return PlainText.excerpt(title, LONGEST_TITLE);
    }

    @Override
    public int pageCount() {
        return puzzlePages() + (solutions ? answerPages().size() : 0);
    }

    /** Lays out a page, counted from 0. Each pupil's copy starts on a page of its own, and one key serves them all. */
    @Override
    public Page page(int index, Paper paper) {
        PageMaker page = new PageMaker(paper.width(), paper.height(), PageMaker.MARGIN);
        page.footer(WORDS.get("page", index + 1, pageCount()));
        if (index < puzzlePages()) {
            addPuzzles(page, index);
        } else {
            addAnswers(page, answerPages().get(index - puzzlePages()));
        }
        return page.build();
    }

    private void addPuzzles(PageMaker page, int index) {
        List<Batch> pages = copyPages();
        int copy = index / pages.size();
        Batch batch = pages.get(index % pages.size());
        page.heading(printedTitle(), puzzles.names().get(copy));
        int start = copy * puzzles.perCopy();
        List<Deal> deals = puzzles.subList(start + batch.first(), start + batch.end()).stream()
                .map(Deal::seenAtStart)
                .toList();
        List<String> rules = deals.stream().map(look::ruleOf).toList();
        boolean once = batch.places() > 1 && Set.copyOf(rules).size() == 1;
        if (once) {
            page.commonRule(rules.get(0));
        }
        List<PageMaker.Entry> entries = new ArrayList<>();
        for (int place = 0; place < deals.size(); place++) {
            Deal deal = deals.get(place);
            entries.add(new PageMaker.Entry(
                    WORDS.get("caption", batch.first() + place + 1, PageMaker.nameOf(deal)),
                    once ? "" : rules.get(place),
                    look.pictureOf(deal, deal.puzzle().givens())));
        }
        page.puzzles(entries, batch.places());
    }

    private void addAnswers(PageMaker page, Batch batch) {
        page.heading(WORDS.get("answers", printedTitle()), null);
        List<PageMaker.Entry> entries = new ArrayList<>();
        for (int index = batch.first(); index < batch.end(); index++) {
            Deal whole = puzzles.get(index);
            Deal deal = whole.hasSolution() ? whole.seenWith(whole.geometry().allCells()) : whole.seenAtStart();
            String pupil = puzzles.names().get(index / puzzles.perCopy());
            int number = index % puzzles.perCopy() + 1;
            String caption = pupil.isEmpty()
                    ? WORDS.get("caption", number, PageMaker.nameOf(deal))
                    : WORDS.get("caption.pupil", pupil, number);
            entries.add(new PageMaker.Entry(
                    whole.hasSolution() ? caption : WORDS.get("caption.unsolved", caption),
                    "",
                    look.pictureOf(
                            deal,
                            whole.hasSolution()
                                    ? deal.solution()
                                    : deal.puzzle().givens())));
        }
        page.puzzles(entries, batch.places());
    }

    /** The puzzles of one page, from the first up to the end, and how many places that page is divided into. */
    private record Batch(int first, int end, int places) {}

    /** Returns the pages of one pupil's copy. No cell is smaller than about 7 mm, which a child can still write in. */
    private List<Batch> copyPages() {
        return pagesOf(puzzles.perCopy(), span -> Math.min(perPage, span <= 9 ? 6 : span <= 12 ? 4 : 1));
    }

    private List<Batch> answerPages() {
        return pagesOf(puzzles.size(), span -> span <= 12 ? ANSWERS_PER_PAGE : span <= 16 ? 4 : 2);
    }

    private int puzzlePages() {
        return puzzles.names().size() * copyPages().size();
    }

    /** Keeps the puzzles in order, and gives each page as many as its own largest board allows. */
    private List<Batch> pagesOf(int count, IntUnaryOperator placesForSpan) {
        List<Batch> pages = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            int places = placesForSpan.applyAsInt(puzzles.spanOf(index));
            Batch last = pages.isEmpty() ? null : pages.get(pages.size() - 1);
            if (last != null && index - last.first() < Math.min(places, last.places())) {
                pages.set(pages.size() - 1, new Batch(last.first(), index + 1, Math.min(places, last.places())));
            } else {
                pages.add(new Batch(index, index + 1, places));
            }
        }
        return pages;
    }
}

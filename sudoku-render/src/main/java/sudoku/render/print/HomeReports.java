package sudoku.render.print;

import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import sudoku.play.config.Words;
import sudoku.play.school.PupilHistory;
import sudoku.play.school.PupilTexts;
import sudoku.play.school.SetWork;
import sudoku.play.school.WorkProgress;
import sudoku.play.store.Category;
import sudoku.play.store.Result;

/** A page for each pupil to take home. It shows the latest of whatever would not fit. */
public record HomeReports(List<PupilHistory> pupils, List<SetWork> work, Function<Category, String> nameOf, Clock clock)
        implements Pages {
    private static final Words WORDS = Worksheet.WORDS;
    private static final int MOST_WEEKS = 12;
    private static final int MOST_WORK = 8;
    private static final int MOST_LISTED = 12;
    private static final List<Integer> WEEK_SHARES = List.of(20, 36, 16, 17, 11);
    private static final List<Integer> WORK_SHARES = List.of(56, 33, 11);

    @Override
    public String title() {
        return WORDS.get("report.title");
    }

    @Override
    public int pageCount() {
        return pupils.size();
    }

    @Override
    public Page page(int index, Paper paper) {
        PupilHistory history = pupils.get(index);
        PageMaker page = new PageMaker(paper.width(), paper.height(), PageMaker.MARGIN);
        page.heading(WORDS.get("report.heading", history.pupil().name()), null);
        page.paragraph(WORDS.get(
                "report.summary",
                history.pupil().className(),
                PupilTexts.day(LocalDate.now(clock)),
                history.results().stream().filter(Result::isSolved).count(),
                history.results().size()));
        if (history.doubtful()) {
            page.paragraph(WORDS.get("report.doubtful"));
        }
        addWeeks(page, history.weeks(clock.getZone()));
        addWork(page, history);
        page.section(WORDS.get("report.lessons"));
        page.paragraph(shortList(PupilTexts.lessons(history)));
        page.section(WORDS.get("report.hinted"));
        page.paragraph(shortList(PupilTexts.hints(history)));
        return page.build();
    }

    private void addWeeks(PageMaker page, List<PupilHistory.Week> weeks) {
        page.section(WORDS.get("report.weeks"));
        if (weeks.isEmpty()) {
            page.paragraph(WORDS.get("report.none"));
            return;
        }
        page.row(PupilTexts.weekHeadings(), WEEK_SHARES, true);
        weeks.stream()
                .limit(MOST_WEEKS)
                .forEach(week -> page.row(PupilTexts.cellsOf(week, nameOf), WEEK_SHARES, false));
    }

    private void addWork(PageMaker page, PupilHistory history) {
        if (!work.isEmpty()) {
            page.section(WORDS.get("report.work"));
            page.row(
                    List.of(
                            WORDS.get("report.work.name"),
                            WORDS.get("report.work.state"),
                            WORDS.get("report.work.hints")),
                    WORK_SHARES,
                    true);
            for (SetWork each : work.subList(0, Math.min(MOST_WORK, work.size()))) {
                WorkProgress progress = WorkProgress.of(history, each, clock.getZone());
                page.row(
                        List.of(each.title(), progress.forHome(), String.valueOf(progress.hints())),
                        WORK_SHARES,
                        false);
            }
        }
    }

    private static String shortList(List<String> items) {
        String shown = items.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
        return items.isEmpty()
                ? WORDS.get("report.none")
                : items.size() > MOST_LISTED ? WORDS.get("report.more", shown, items.size() - MOST_LISTED) : shown;
    }
}

package sudoku.app.desktop;

import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import sudoku.api.Variant;
import sudoku.app.desktop.games.NewGameDialog;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.play.Offer;
import sudoku.app.desktop.play.Onward;
import sudoku.app.desktop.school.MyWorkDialog;
import sudoku.app.desktop.theme.Hue;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.classcode.CodedPuzzle;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.game.Mode;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.engine.puzzle.Level;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Language;
import sudoku.play.config.Words;
import sudoku.play.lesson.LearningPath;
import sudoku.play.lesson.MapStage;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.school.WaitingWork;
import sudoku.play.session.Deals;
import sudoku.play.session.GameSession;
import sudoku.play.session.Jobs;
import sudoku.play.session.Preferences;
import sudoku.play.store.SavedGame;

/** Works out what the player would do next, and opens it: set work, a stage of the map, today's puzzle or another game. */
final class NextSteps implements Onward {
    private static final Words WORDS = MainWindow.WORDS;

    private final MainWindow window;
    private final Jobs reading = EventThread.jobs();
    private final Jobs dealing = EventThread.jobs();
    private Known known = Known.NOTHING;

    /** What has to be read from the database and the school folder. */
    private record Known(List<WaitingWork> work, boolean solvedToday) {
        static final Known NOTHING = new Known(List.of(), false);
    }

    NextSteps(MainWindow window) {
        this.window = window;
    }

    /** Drops all that was known of the last player, or on its way for them. */
    void forget() {
        reading.cancel();
        stopDealing();
        known = Known.NOTHING;
    }

    @Override
    public void reconsider(Runnable found) {
        // The banner already says why the database or the school folder cannot be read.
        reading.start(
                this::read,
                latest -> {
                    known = latest;
                    found.run();
                },
                reason -> found.run());
    }

    private Known read() {
        return new Known(
                MyWorkDialog.read(window),
                window.session().solvedCodes().join().stream().anyMatch(NextSteps::isTodays));
    }

    @Override
    public String occasion() {
        return known.work().stream()
                .filter(this::isOpen)
                .map(waiting -> PlainText.excerpt(waiting.work().title(), 40))
                .findFirst()
                .or(() -> dayOf(openCode()).flatMap(NextSteps::nameOfDaily))
                .or(() -> stageInPlay().map(stage -> Names.stage(window.catalog(), stage)))
                .orElse("");
    }

    /** Any code falls on some day, so only a recent one is taken for a daily puzzle. */
    private static Optional<String> nameOfDaily(LocalDate day) {
        String date = DateTimeFormatter.ofLocalizedDate(FormatStyle.LONG)
                .withLocale(Language.current().locale())
                .format(day);
        return Optional.of(day.equals(today()) ? WORDS.get("home.daily") : WORDS.get("home.daily.of", date))
                .filter(any -> !day.isAfter(today()) && day.isAfter(today().minusYears(1)));
    }

    /** What is open already is left out, since Start is the way to it. */
    @Override
    public List<Offer> offers() {
        List<Offer> offers = new ArrayList<>();
        known.work().stream()
                .filter(waiting -> !isOpen(waiting))
                .findFirst()
                .ifPresent(waiting -> offers.add(new Offer(
                        "home.work",
                        WORDS.get("home.work", PlainText.excerpt(waiting.work().title(), 40)),
                        waiting.standing(today()),
                        "work",
                        Hue.PINK,
                        true,
                        () -> begin(waiting))));
        offers.add(learning(offers.isEmpty()));
        if (!isTodays(openCode())) {
            offers.add(daily());
        }
        offers.add(offer("home.new", WORDS.get("home.new.text"), "new", Hue.BLUE, () -> NewGameDialog.open(window)));
        return offers;
    }

    private Offer learning(boolean mayLead) {
        LearningPath path = path();
        Optional<MapStage> next = path.next();
        if (next.filter(this::isUnderWay).isPresent()) {
            return offer("home.learn", WORDS.get("home.learn.map"), "flag", Hue.GREEN, window::showMap);
        }
        Runnable go = () -> next.ifPresentOrElse(this::take, window::showMap);
        if (path.isNewcomer()) {
            return new Offer(
                    "home.learn",
                    WORDS.get("home.learn"),
                    WORDS.get("home.learn.text"),
                    "flag",
                    Hue.GREEN,
                    mayLead,
                    go);
        }
        String caption = next.map(stage -> Names.stage(window.catalog(), stage)).orElse(WORDS.get("home.lesson.none"));
        return offer("home.lesson", caption, "flag", Hue.GREEN, go);
    }

    private Offer daily() {
        if (known.solvedToday()) {
            return offer(
                    "home.daily",
                    WORDS.get("home.daily.done"),
                    "check",
                    Hue.ORANGE,
                    () -> NewGameDialog.openDaily(window));
        }
        String caption = WORDS.get(
                "home.daily.text",
                Names.variant(usualVariant()),
                window.session().preferences().level().title());
        return offer("home.daily", caption, "calendar", Hue.ORANGE, () -> openDaily(today()));
    }

    void openDaily(LocalDate day) {
        Variant variant = usualVariant();
        Level level = window.session().preferences().level();
        open(() -> ClassCode.daily(variant, level, day));
    }

    private Variant usualVariant() {
        return window.session()
                .preferences()
                .variantId()
                .flatMap(window.catalog()::find)
                .orElse(window.catalog().variants().get(0));
    }

    private static Offer offer(String key, String caption, String icon, Hue hue, Runnable deed) {
        return new Offer(key, WORDS.get(key), caption, icon, hue, false, deed);
    }

    @Override
    public List<Command> afterSolving() {
        Optional<MapStage> stage = stageInPlay();
        if (stage.isPresent()) {
            return List.of(
                    new Command(WORDS, "solved.map", window::showMap),
                    new Command(WORDS, "solved.stage", () -> goOnFrom(stage.get())).icon("forward"));
        }
        return List.of(
                new Command(WORDS, "solved.new", () -> NewGameDialog.open(window)),
                new Command(WORDS, "solved.next", () -> setWorkOr(this::dealAnother)).icon("forward"));
    }

    void goOnFrom(MapStage finished) {
        setWorkOr(() -> path().after(finished).ifPresentOrElse(this::take, window::showMap));
    }

    void take(MapStage stage) {
        stopDealing();
        if (stage instanceof MapStage.Questions questions) {
            window.showLearning().ask(questions);
        } else if (isUnderWay(stage)) {
            window.showGame();
        } else if (stage instanceof MapStage.WholePuzzle puzzle) {
            VariantCatalog catalog = window.catalog();
            play(() -> Deals.fresh(catalog.require(puzzle.variantId()), puzzle.level()), () -> {
                path().noteDealt(window.session().gameId());
                start(false);
            });
        }
    }

    private Optional<MapStage> stageInPlay() {
        return path().stageDealtAs(
                        window.session().gameId(), window.session().game().deal());
    }

    private boolean isUnderWay(MapStage stage) {
        return window.session().game().state() != Game.State.SOLVED
                && stageInPlay().equals(Optional.of(stage));
    }

    private void setWorkOr(Runnable otherwise) {
        stopDealing();
        dealing.start(
                () -> MyWorkDialog.read(window),
                work -> work.stream().findFirst().ifPresentOrElse(this::begin, otherwise),
                reason -> otherwise.run());
    }

    private void begin(WaitingWork waiting) {
        if (waiting.lessons().isEmpty()) {
            open(() -> ClassCode.open(
                    waiting.codes().get(0), window.loadedPlugins().join().variants()));
        } else {
            waiting.nextStage(path()).ifPresent(this::take);
        }
    }

    /** There is no other like a puzzle of the player's own, or one whose plugin is gone. */
    private void dealAnother() {
        Game solved = window.session().game();
        Deal last = solved.deal();
        PuzzleOrder order = PuzzleOrder.at(last.level())
                .withSymmetry(window.session().preferences().isOn(Preferences.Switch.SYMMETRIC));
        window.catalog()
                .find(last.variant().id())
                .ifPresentOrElse(
                        variant -> play(
                                () -> Deals.fresh(variant, order, last.mode() == Mode.ASSEMBLE),
                                () -> start(solved.help().study())),
                        () -> NewGameDialog.open(window));
    }

    private void play(Supplier<Deal> maker, Runnable then) {
        deal(() -> GameSession.unsaved(maker.get()), then);
    }

    /** The press that asks for a fresh puzzle is also its Start, unless the player has turned to another window since. */
    private void start(boolean study) {
        GameSession session = window.session();

        if (study && session.canStudy()) {
            session.game().study();
        } else if (window.frame().isActive()) {
            session.game().resume();
        }
    }

    /** A puzzle that others race on, or that was begun before, waits for Start. */
    private void open(Supplier<CodedPuzzle> maker) {
        GameSession session = window.session();
        deal(() -> session.gameOfCode(maker.get()).join(), () -> {});
    }

    private void deal(Callable<SavedGame> maker, Runnable then) {
        GameSession session = window.session();
        Game before = session.game();
        boolean wasRunning = before.isRunning();
        window.showBusy(true);
        dealing.start(
                maker,
                game -> {
                    window.showBusy(false);
                    // The player may have gone on with something else meanwhile.
                    if (session.game().equals(before) && before.isRunning() == wasRunning) {
                        window.showGame();
                        session.open(game);
                        then.run();
                    }
                },
                reason -> {
                    window.showBusy(false);
                    window.warn(WORDS.get("home.failed"), reason);
                });
    }

    private void stopDealing() {
        dealing.cancel();
        window.showBusy(false);
    }

    private boolean isOpen(WaitingWork waiting) {
        return waiting.lessons().isEmpty() && waiting.codes().contains(openCode());
    }

    private String openCode() {
        return Objects.requireNonNullElse(window.session().game().deal().classCode(), "");
    }

    private LearningPath path() {
        return new LearningPath(window.session().preferences());
    }

    private static boolean isTodays(String code) {
        return dayOf(code).equals(Optional.of(today()));
    }

    private static Optional<LocalDate> dayOf(String code) {
        return code.isEmpty() ? Optional.empty() : ClassCode.dayOf(code);
    }

    private static LocalDate today() {
        return LocalDate.now(ZoneId.systemDefault());
    }
}

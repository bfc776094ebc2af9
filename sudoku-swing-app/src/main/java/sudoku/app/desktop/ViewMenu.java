package sudoku.app.desktop;

import com.formdev.flatlaf.FlatLaf;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.function.Predicate;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.play.PlayView;
import sudoku.app.desktop.theme.Theme;
import sudoku.engine.board.Symbols;
import sudoku.engine.game.Deal;
import sudoku.play.config.Language;
import sudoku.play.config.Platform;
import sudoku.play.config.Words;
import sudoku.play.session.Preferences;
import sudoku.play.session.Preferences.Switch;

/** The preferences. They are menu items, not a dialog, so that their effect is seen on the running board. */
final class ViewMenu {
    private static final Words WORDS = MainWindow.WORDS;

    private ViewMenu() {}

    /** Returns the handler of the keys that zoom. */
    static Predicate<KeyEvent> fill(Menu menu, MainWindow window, PlayView view) {
        Command larger = zoom(window, "zoom.in", 1, KeyEvent.VK_PLUS);
        Command smaller = zoom(window, "zoom.out", -1, KeyEvent.VK_MINUS);
        Predicate<KeyEvent> zoomKeys = event -> {
            int step = ZoomKeys.stepOf(event, Platform.current());
            if (step != 0) {
                (step > 0 ? larger : smaller).run();
            }
            return step != 0;
        };
        menu.toggle(presetSwitch(menu, window, Switch.SIMPLE_VIEW, window::rebuild))
                .line()
                .toggle(presetSwitch(menu, window, Switch.SHOW_CLOCK, view::render))
                .toggle(switchOf(window, Switch.CELEBRATE, () -> {}))
                .toggle(switchOf(window, Switch.SHOW_MISTAKES, view::render))
                .toggle(switchOf(window, Switch.SHOW_CLASHES, view::render))
                .toggle(switchOf(window, Switch.TINT_REGIONS, view::render))
                .toggle(switchOf(window, Switch.TINT_CAGES, view::render))
                .toggle(switchOf(window, Switch.SHOW_COMBINATIONS, view::render))
                .toggle(switchOf(window, Switch.SHOW_PLACES, view::render))
                .toggle(switchOf(window, Switch.SHOW_PAIRS, view::render))
                .toggle(switchOf(window, Switch.R1C1, view::render))
                .add(symbols(window))
                .line()
                .add(larger)
                .add(smaller)
                .toggle(view.commands().zoomToNotes)
                .line()
                .add(themes(window))
                .add(languages(window));
        return zoomKeys;
    }

    /** For a switch that set work may turn as it opens a game. */
    private static Command presetSwitch(Menu menu, MainWindow window, Switch choice, Runnable changed) {
        Command command = switchOf(window, choice, changed);
        menu.whenOpened(() -> command.selected(window.session().preferences().isOn(choice)));
        return command;
    }

    static Command switchOf(MainWindow window, Switch choice, Runnable changed) {
        Preferences preferences = window.session().preferences();
        return new Command(WORDS, choice.key(), () -> {
                    preferences.turn(choice, !preferences.isOn(choice));
                    changed.run();
                })
                .selected(preferences.isOn(choice));
    }

    private static Command zoom(MainWindow window, String key, int step, int keyCode) {
        List<Integer> zooms = Appearance.zooms();
        int wanted = zooms.indexOf(Appearance.zoomOf(window.session().preferences())) + step;
        Command command = new Command(
                WORDS, key, () -> change(window, "zoom", zooms.get(wanted).toString()));
        command.shortcut(keyCode).setEnabled(wanted >= 0 && wanted < zooms.size());

        return command;
    }

    /** The choice lasts from game to game, and numbers stand in wherever it does not suit the board. */
    private static Menu symbols(MainWindow window) {
        Menu menu = new Menu("menu.symbols");
        Preferences preferences = window.session().preferences();
        for (Symbols symbols : Symbols.values()) {
            Command choose = new Command(
                    "symbols." + symbols.id(),
                    Words.say(symbols.title()),
                    () -> change(window, "symbols", symbols.id()));
            menu.choice(choose).whenOpened(() -> {
                Deal deal = window.session().game().deal();
                choose.selected(symbols == deal.symbols(preferences.symbols()))
                        .setEnabled(symbols == deal.symbols(symbols));
            });
        }
        return menu;
    }

    private static Menu themes(MainWindow window) {
        Menu menu = new Menu("menu.theme");
        for (Theme theme : Theme.values()) {
            menu.choice(new Command(WORDS, "theme." + theme.id(), () -> restyle(window, theme))
                    .selected(theme == Appearance.themeOf(window.session().preferences())));
        }
        return menu;
    }

    private static Menu languages(MainWindow window) {
        Menu menu = new Menu("menu.language");
        for (Language language : Language.values()) {
            Runnable choose = () -> {
                Language.use(language);
                change(window, "language", language.code());
            };
            menu.choice(new Command("language." + language.code(), language.ownName(), choose)
                    .selected(language == Language.current()));
        }
        return menu;
    }

    /** A theme needs no new components. */
    private static void restyle(MainWindow window, Theme theme) {
        window.session().preferences().set("theme", theme.id());
        theme.install();
        FlatLaf.updateUI();
    }

    private static void change(MainWindow window, String preference, String value) {
        window.session().preferences().set(preference, value);
        window.rebuild();
    }
}

package sudoku.app.desktop;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JMenuBar;
import sudoku.app.desktop.editor.EditorDialog;
import sudoku.app.desktop.files.Exporting;
import sudoku.app.desktop.files.Opening;
import sudoku.app.desktop.games.GamesDialog;
import sudoku.app.desktop.games.NewGameDialog;
import sudoku.app.desktop.games.SaveDialog;
import sudoku.app.desktop.help.HelpDialog;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Icons;
import sudoku.app.desktop.kit.Ui;
import sudoku.app.desktop.paper.Printing;
import sudoku.app.desktop.paper.WorksheetDialog;
import sudoku.app.desktop.play.PlayCommands;
import sudoku.app.desktop.play.PlayView;
import sudoku.app.desktop.plugins.PluginsDialog;
import sudoku.app.desktop.school.ClassCodeDialog;
import sudoku.app.desktop.school.ClassDialog;
import sudoku.app.desktop.school.MyWorkDialog;
import sudoku.app.desktop.school.PlayersDialog;
import sudoku.app.desktop.school.PupilPicker;
import sudoku.app.desktop.school.SchoolDialog;
import sudoku.app.desktop.stats.StatisticsDialog;
import sudoku.engine.game.Game;
import sudoku.formats.Format;
import sudoku.play.config.Words;
import sudoku.play.session.Jobs;
import sudoku.play.session.Preferences;
import sudoku.play.store.Player;

/** The menu bar, with the player's name in its corner. */
final class Menus {
    private static final Words WORDS = MainWindow.WORDS;

    private final MainWindow window;
    private final JMenuBar bar = new JMenuBar();
    private final List<Command> needBoard = new ArrayList<>();
    private final PlayView view;
    private final Menu game = new Menu("menu.game");
    private final Menu edit = new Menu("menu.edit");
    private final Menu looks = new Menu("menu.view");
    private final Menu tools = new Menu("menu.tools");
    private final Menu help = new Menu("menu.help");
    private final Command players;
    private final JButton corner;
    private Predicate<KeyEvent> zoomKeys = event -> false;

    Menus(MainWindow window, PlayView view) {
        this.window = window;

        players = command("players", this::changePlayer).icon("player");
        this.view = view;
        List.of(game, edit, looks, tools, help).forEach(menu -> menu.addTo(bar));

        corner = Ui.named("player", Ui.plain(new JButton(Icons.named("player"))));
        corner.addActionListener(players);
        corner.putClientProperty("JButton.buttonType", "toolBarButton");
        corner.setToolTipText(WORDS.get("players.tip"));
        corner.setRequestFocusEnabled(false);
        if (SystemInfo.isMacOS) {
            // The menu bar at the top of the screen shows only menus.
            view.addToStatus(corner);
        } else {
            bar.add(Box.createHorizontalGlue());
            bar.add(corner);
        }
    }

    /** Adds the items, which the window's first picture does not need. */
    void fill() {
        fillGame(view.commands());
        fillEdit(view.commands());
        zoomKeys = ViewMenu.fill(looks, window, view);
        fillTools(view.commands());
        fillHelp();
        Menu.chooseMnemonics(bar);
        render();
    }

    /** Tells whether the key was one that zooms. */
    boolean zoomByKey(KeyEvent event) {
        return zoomKeys.test(event);
    }

    JMenuBar bar() {
        return bar;
    }

    /** A hidden board cannot leave the window either, and nor can one whose pieces are still loose. */
    void render() {
        Game open = window.session().game();
        needBoard.forEach(
                command -> command.setEnabled(open.isVisible() && !open.isAssembling() && !window.isLearning()));
        corner.setText(Player.shortened(window.session().player().name(), 24));
    }

    private void changePlayer() {
        if (window.school().isPresent()) {
            PupilPicker.ask(window, window.frame(), () -> {});
        } else {
            PlayersDialog.open(window);
        }
    }

    private void fillGame(PlayCommands play) {
        if (window.sitting().isPresent()) {
            game.add(command("my-work", () -> MyWorkDialog.open(window)).shortcut(KeyEvent.VK_M))
                    .line();
        }
        game.add(command("new", () -> NewGameDialog.open(window)).icon("new").shortcut(KeyEvent.VK_N))
                .add(command("daily", () -> NewGameDialog.openDaily(window)).shortcut(KeyEvent.VK_D))
                .add(command("class-code", () -> ClassCodeDialog.open(window)).shortcut(KeyEvent.VK_K))
                .line()
                .add(play.pause)
                .add(play.restart)
                .add(play.study)
                .line()
                .add(command("save", () -> SaveDialog.open(window)).shortcut(KeyEvent.VK_S))
                .add(command("games", () -> GamesDialog.open(window)).shortcut(KeyEvent.VK_G))
                .add(command("statistics", () -> StatisticsDialog.open(window))
                        .icon("trophy")
                        .shortcut(KeyEvent.VK_T))
                .add(players)
                .line()
                .add(command("open", () -> new Opening(window).choose()).shortcut(KeyEvent.VK_O))
                .add(exports())
                .add(needingBoard(command("print", () -> Printing.printCurrent(window)))
                        .shortcut(KeyEvent.VK_P));
        // macOS has Quit in the application's own menu.
        if (!SystemInfo.isMacOS) {
            game.line().add(quit());
        }
    }

    private Command quit() {
        return SystemInfo.isWindows
                ? command("exit", window::close)
                : command("quit", window::close).shortcut(KeyEvent.VK_Q);
    }

    private void fillEdit(PlayCommands play) {
        edit.add(play.undo)
                .add(play.redo)
                .line()
                .add(ways(play))
                .add(play.fill)
                .add(play.erase)
                .add(play.selectAll)
                .toggle(ViewMenu.switchOf(window, Preferences.Switch.TIDY_NOTES, () -> {}))
                .toggle(ViewMenu.switchOf(window, Preferences.Switch.REFUSE_CLASHING_NOTES, () -> {}))
                .line()
                .add(needingBoard(command("copy", () -> new Exporting(window).copy(Format.LINE)))
                        .shortcut(KeyEvent.VK_C))
                .add(formats("copy-as", format -> new Exporting(window).copy(format)))
                .add(needingBoard(command("copy-position", () -> new Exporting(window).copyPosition())))
                .add(needingBoard(command("copy-link", () -> new Exporting(window).copyLink())))
                .add(command("paste", () -> new Opening(window).paste()).shortcut(KeyEvent.VK_V));
    }

    private Menu ways(PlayCommands play) {
        Menu ways = new Menu("menu.input");
        play.modes.forEach(ways::toggle);
        return ways.line()
                .toggle(ViewMenu.switchOf(window, Preferences.Switch.DIGIT_FIRST, view::render))
                .toggle(ViewMenu.switchOf(window, Preferences.Switch.POP_UP_PAD, view::render));
    }

    private void fillTools(PlayCommands play) {
        Command whiteboard = command("whiteboard", () -> ClassCodeDialog.openForWhiteboard(window));
        whiteboard.setEnabled(window.installation().admin().allowsStudy());
        tools.add(play.check)
                .add(play.hint)
                .add(play.allSteps)
                .add(play.walk)
                .add(command("learn", window::showMap).icon("flag").shortcut(KeyEvent.VK_L))
                .line()
                .add(command("editor", () -> EditorDialog.resume(window))
                        .key(Command.shortcut(KeyEvent.VK_N, InputEvent.SHIFT_DOWN_MASK)))
                .add(new Menu("to-editor")
                        .add(needingBoard(command("to-editor.game", () -> EditorDialog.openGame(window))))
                        .add(command("to-editor.file", () -> new Opening(window, true).choose()))
                        .add(command("to-editor.paste", () -> new Opening(window, true).paste())))
                .add(command("worksheets", () -> WorksheetDialog.open(window))
                        .key(Command.shortcut(KeyEvent.VK_P, InputEvent.SHIFT_DOWN_MASK)));
        if (window.school().isPresent()) {
            tools.add(forTeachers(command("school", () -> SchoolDialog.open(window))));
        }
        tools.add(forTeachers(command("class", () -> ClassDialog.open(window))))
                .add(whiteboard)
                .line()
                .add(command("plugins", () -> PluginsDialog.open(window)));
    }

    /** In a school, a command for teachers waits until the file system has said that this login is one. */
    private Command forTeachers(Command command) {
        window.school().ifPresent(desk -> {
            command.setEnabled(false);
            Jobs asking = EventThread.jobs();
            Runnable ask = () -> asking.start(desk.folder()::admitsAsTeacher, command::setEnabled, reason -> {});
            tools.whenOpened(ask);
            ask.run();
        });
        return command;
    }

    private void fillHelp() {
        help.add(command("help", () -> HelpDialog.open(window)).key(KeyEvent.VK_F1));
        if (window.school().isPresent()) {
            help.add(command("guide", () -> HelpDialog.guide(window)));
        }
        if (!SystemInfo.isMacOS) {
            help.add(command("about", () -> HelpDialog.about(window)));
        }
    }

    private Menu exports() {
        return formats("export", format -> new Exporting(window).export(format))
                .add(needingBoard(command("export.picture", () -> new Exporting(window).exportPicture())));
    }

    private Menu formats(String key, Consumer<Format> use) {
        Menu menu = new Menu(key);
        for (Format format : Format.values()) {
            menu.add(needingBoard(
                    new Command(key + "." + format.id(), Words.say(format.title()), () -> use.accept(format))));
        }
        return menu;
    }

    private Command needingBoard(Command command) {
        needBoard.add(command);
        return command;
    }

    private static Command command(String key, Runnable deed) {
        return new Command(WORDS, key, deed);
    }
}

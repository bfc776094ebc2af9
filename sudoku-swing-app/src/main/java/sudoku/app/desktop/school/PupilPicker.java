package sudoku.app.desktop.school;

import java.awt.Window;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.Timer;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Flags;
import sudoku.play.config.Words;
import sudoku.play.school.NameSearch;
import sudoku.play.school.Pupil;
import sudoku.play.school.Roster;
import sudoku.play.school.SchoolClass;
import sudoku.play.school.SchoolDesk;
import sudoku.play.session.Jobs;

/** Asks for the class and then the name, from large buttons. Typing only filters them, so a slip never makes a new pupil. */
public final class PupilPicker extends HostedDialog {
    private static final Words WORDS = Words.beside(PupilPicker.class);
    private static final int RETRY_MILLIS = 3000;

    private final SchoolDesk desk = host.school().orElseThrow();
    private final JLabel heading = Ui.named("picker-heading", Ui.label(" ", "heading"));
    private final JTextField filter = Ui.named("picker-filter", Ui.styled(new JTextField(14), "strong"));
    private final TileGrid tiles = new TileGrid(172, 50);
    private final Command back = new Command(WORDS, "picker.back", () -> showClass(Optional.empty()));
    private final Command teacher = new Command(WORDS, "picker.teacher", () -> seat(Optional.empty(), true));
    private final Jobs reading = dialog.jobs();
    private final Jobs checking = dialog.jobs();
    private final Timer retry = dialog.timer(RETRY_MILLIS, this::read);
    private Roster roster = desk.known();
    private Optional<String> className;
    private Optional<String> nameFromFlag;
    private List<Command> offered = List.of();
    private boolean upToDate;
    private boolean seating;
    private Runnable next = () -> {};

    private record Reading(Roster roster, boolean teacher) {}

    private PupilPicker(Host host, Window owner, Optional<String> className, Optional<String> name) {
        super(host, owner, "pupil-picker", WORDS.get("who.title"));
        this.className = className;
        this.nameFromFlag = name;
    }

    /** Takes what {@code --class} and {@code --player} say, and asks for the rest. */
    public static void askAtStart(Host host, Runnable then) {
        Flags flags = host.installation().flags();
        new PupilPicker(host, host.frame(), Optional.ofNullable(flags.className()), Optional.ofNullable(flags.player()))
                .show(then);
    }

    /** Starts in the present pupil's class, since the next child is usually a classmate. */
    public static void ask(Host host, Window owner, Runnable then) {
        new PupilPicker(
                        host,
                        owner,
                        host.sitting().map(sitting -> sitting.pupil().className()),
                        Optional.empty())
                .show(then);
    }

    private void show(Runnable then) {
        Ui.onEdit(filter, this::render);
        filter.addActionListener(event -> {
            if (offered.size() == 1) {
                offered.get(0).run();
            } else {
                tiles.focus(0);
            }
        });
        filter.registerKeyboardAction(
                event -> tiles.focus(0), KeyStroke.getKeyStroke(KeyEvent.VK_DOWN, 0), JComponent.WHEN_FOCUSED);
        teacher.setEnabled(false);
        JPanel content = Ui.panel("insets 0, wrap, fill", "[grow, fill]", "[][grow, fill][]");
        content.add(heading, "split 3, growx, wmin 0");
        content.add(Ui.labelFor(WORDS.get("picker.filter"), filter), "growx 0");
        content.add(filter, "growx 0");
        content.add(tiles.pane(), "w 200:910:, h 60:392:");
        content.add(status.component());
        render();
        status.loading();
        read();
        dialog.aside(back)
                .aside(teacher)
                .beside(new Command(WORDS, "picker.guest", () -> seat(Optional.empty(), false)))
                .insteadOfClosing(() -> {
                    if (!seating) {
                        dialog.dispose();
                    }
                })
                .open(content, filter);
        next.run();
        then.run();
    }

    private void read() {
        reading.start(() -> new Reading(desk.roster(), desk.folder().admitsAsTeacher()), this::show, reason -> {
            upToDate = false;
            status.problem(reason);
            retry.restart();
        });
    }

    private void show(Roster latest) {
        // New tiles would take the focus from a child who is moving among them.
        if (!latest.classes().equals(roster.classes())) {
            roster = latest;
            render();
        }
        roster = latest;
        showStatus();
        roster.problems().stream()
                .findFirst()
                .ifPresent(problem -> status.problem(PlainText.oneLine(Words.sentence(problem))));
    }

    private void show(Reading latest) {
        teacher.setEnabled(latest.teacher());
        retry.restart();
        // What the status line says of a name that was typed or refused stays until the classes change.
        if (!seating && (!upToDate || !latest.roster().equals(roster))) {
            upToDate = true;
            show(latest.roster());
        }
        nameFromFlag.ifPresent(name -> {
            nameFromFlag = Optional.empty();
            try {
                pick(roster.requirePupil(className.orElse(null), name));
            } catch (BadInputException e) {
                status.problem(Words.sentence(e.reason()));
            }
        });
    }

    private void showClass(Optional<String> name) {
        className = name;
        filter.setText("");
        render();
        filter.requestFocusInWindow();
    }

    private void render() {
        Optional<SchoolClass> chosen = roster.classes().size() == 1
                ? Optional.of(roster.classes().get(0))
                : className.flatMap(roster::classNamed);
        heading.setText(chosen.map(each -> WORDS.get("picker.name", PlainText.oneLine(each.name())))
                .orElseGet(() -> WORDS.get("picker.class")));
        back.setEnabled(chosen.isPresent() && roster.classes().size() > 1);
        offered = chosen.map(this::pupilsOf).orElseGet(this::classes);
        tiles.show(offered.stream().map(this::tileOf).toList());
        showStatus();
    }

    private void showStatus() {
        status.working(
                !offered.isEmpty() ? " " : WORDS.get(roster.classes().isEmpty() ? "picker.empty" : "picker.nobody"));
    }

    private List<Command> classes() {
        return NameSearch.filter(roster.classes(), SchoolClass::name, filter.getText()).stream()
                .map(each -> new Command(
                        "pick " + each.name(),
                        PlainText.oneLine(each.name()),
                        () -> showClass(Optional.of(each.name()))))
                .toList();
    }

    private List<Command> pupilsOf(SchoolClass chosen) {
        return NameSearch.filter(chosen.byName(), Pupil::name, filter.getText()).stream()
                .map(pupil -> new Command("pick " + pupil.name(), pupil.name(), () -> pick(pupil)))
                .toList();
    }

    private JButton tileOf(Command command) {
        JButton tile = Ui.styled(Ui.bound(new NameButton(), command), "strong");
        tile.addKeyListener(new KeyAdapter() {
            @Override
            public void keyTyped(KeyEvent event) {
                if (Character.isLetterOrDigit(event.getKeyChar())) {
                    filter.requestFocusInWindow();
                    filter.setText(filter.getText() + event.getKeyChar());
                }
            }
        });
        return tile;
    }

    /** A teacher may have merged or deleted the pupil since the button was made. */
    private void pick(Pupil pupil) {
        if (!seating) {
            status.loading();
            checking.start(() -> desk.presentOf(pupil), present -> seat(Optional.of(present), false), reason -> {
                show(desk.known());
                status.problem(reason);
            });
        }
    }

    private void seat(Optional<Pupil> pupil, boolean asTeacher) {
        if (seating) {
            return;
        }
        Runnable done = () -> {
            if (pupil.isPresent() && dialog.getOwner() == host.frame()) {
                next = () -> MyWorkDialog.openIfAnyWaits(host);
            } else if (asTeacher) {
                next = () -> SchoolDialog.open(host);
            }
            dialog.dispose();
        };
        if (pupil.map(Pupil::id)
                .equals(host.sitting().map(sitting -> sitting.pupil().id()))) {
            done.run();
        } else {
            seating = true;
            status.loading();
            host.seat(pupil, done);
        }
    }
}

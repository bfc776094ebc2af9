package sudoku.play.school;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import sudoku.engine.text.BadInputException;
import sudoku.play.config.Installation;
import sudoku.play.session.Jobs;
import sudoku.play.session.Profile;
import sudoku.play.session.Storage;
import sudoku.play.store.Player;

/** Whose database a window has open: a pupil's, or else this machine's own. While it lasts, waiting work is delivered. */
public final class Seating implements AutoCloseable {
    private static final long SECONDS_BETWEEN_DELIVERIES = 10;

    private final Installation installation;
    private final Storage own;
    private final Optional<SchoolDesk> desk;
    private volatile Optional<SchoolDesk.Sitting> sitting = Optional.empty();
    private volatile CompletableFuture<?> leaving = CompletableFuture.completedFuture(true);
    private volatile boolean closed;

    /** All that the next person needs, loaded before the last one's screen goes. */
    public record Turn(Storage storage, Profile profile, Optional<SchoolDesk.Sitting> sitting) {}

    /** Starts reading the classes, so that they are ready when the picker opens. */
    public Seating(Installation installation, Storage own) {
        this.installation = installation;
        this.own = own;
        this.desk = SchoolDesk.of(installation);
        desk.ifPresent(school -> Jobs.THREADS.execute(() -> keepDelivering(school)));
        desk.ifPresent(school -> Jobs.THREADS.execute(() -> {
            try {
                school.roster();
            } catch (BadInputException outOfReach) {
                // The picker asks again, and says why.
            }
        }));
    }

    public Storage own() {
        return own;
    }

    public Optional<SchoolDesk> desk() {
        return desk;
    }

    public Optional<SchoolDesk.Sitting> sitting() {
        return sitting;
    }

    /** Loads a player of the open database. A pupil's has only that pupil. */
    public CompletableFuture<Profile> profileOf(Player player) {
        return sitting.map(seated -> Profile.ofPupil(
                        seated.storage(), installation, seated.pupil().player()))
                .orElseGet(() -> Profile.load(own, installation, Optional.of(player)));
    }

    /** Waits until the pupil before the present one has been saved, since they may be the one who is coming back. */
    public CompletableFuture<Turn> prepare(Optional<Pupil> next) {
        if (next.isEmpty()) {
            return Profile.load(own, installation).thenApply(profile -> new Turn(own, profile, Optional.empty()));
        }
        return leaving.thenApplyAsync(
                left -> {
                    SchoolDesk.Sitting seated = desk.orElseThrow().seat(next.get());
                    return new Turn(seated.storage(), seated.profile(), Optional.of(seated));
                },
                Jobs.THREADS);
    }

    public void begin(Turn turn) {
        sitting.ifPresent(last -> leaving =
                CompletableFuture.allOf(leaving, CompletableFuture.runAsync(last.storage()::close, Jobs.THREADS)));
        sitting = turn.sitting();
    }

    @Override
    public void close() {
        closed = true;
        sitting.ifPresent(last -> last.storage().close());
        leaving.join();
        own.close();
    }

    private void keepDelivering(SchoolDesk school) {
        if (!closed) {
            school.deliver();
            CompletableFuture.delayedExecutor(SECONDS_BETWEEN_DELIVERIES, TimeUnit.SECONDS, Jobs.THREADS)
                    .execute(() -> keepDelivering(school));
        }
    }
}

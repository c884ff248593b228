package recursee_probe;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.util.concurrent.locks.LockSupport;

/** The probe's end of the event channel, which `probe/channel.rs` describes. */
final class Channel {
    private static final MappedByteBuffer BUFFER = map();
    private static final Thread FIRST_THREAD = Thread.currentThread();
    private static Thread lastThread = FIRST_THREAD;

    private Channel() {}

    static void send(String record) {
        new Record().start(record).send();
    }

    static synchronized void send(byte[] record, int length) {
        Thread thread = Thread.currentThread();
        if (thread != lastThread) {
            lastThread = thread;
            send("thread\t" + (thread == FIRST_THREAD ? 0 : thread.getId()));
        }
        for (int sent = 0; sent < length;) {
            int piece = Math.min(room(), length - sent);
            BUFFER.put(record, sent, piece);
            sent += piece;
        }
    }

    /** Spells out what would break a record. */
    static String plain(String text) {
        return text.replace("\n", "\\n")
                .replace("\r", "\\r")
                .replace("\t", "\\t")
                .replace("\0", "\\0");
    }

    /** A recursee that is killed outright cannot stop the program itself. */
    static void endWithSupervisor() {
        Runnable watch = new Runnable() {
            @Override
            public void run() {
                LockSupport.parkNanos(500_000_000);
                ProcessHandle supervisor = ProcessHandle.current().parent().orElse(null);
                while (supervisor != null && supervisor.isAlive()) {
                    LockSupport.parkNanos(500_000_000);
                }
                if (supervisor != null) {
                    Runtime.getRuntime().halt(1);
                }
            }
        };
        // Outside the program's group, whose threads it may count.
        Thread watcher = new Thread(FIRST_THREAD.getThreadGroup().getParent(), watch, "recursee");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** Waits until there is some. */
    private static int room() {
        if (!BUFFER.hasRemaining()) {
            // Unlike a sleep, this leaves the thread's interruption to the program.
            while (BUFFER.get(0) != 0) {
                LockSupport.parkNanos(200_000);
            }
            BUFFER.rewind();
        }
        return BUFFER.remaining();
    }

    private static MappedByteBuffer map() {
        try (RandomAccessFile file =
                        new RandomAccessFile(System.getenv("RECURSEE_CHANNEL"), "rw")) {
            return file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, file.length());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}

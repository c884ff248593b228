package recursee_probe;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Turns what the program prints into events, and reports each wait for input. */
final class Streams {
    static final List<Flushable> WRITERS = new CopyOnWriteArrayList<>();
    static volatile boolean hasInputEnded;

    private Streams() {}

    static void install() {
        System.setOut(new PrintStream(new Sink(), false, StandardCharsets.UTF_8));
        System.setIn(new BufferedInputStream(new Source()));
    }

    static void flushWriters() {
        for (int i = 0; i < WRITERS.size(); i++) {
            try {
                WRITERS.get(i).flush();
            } catch (IOException closed) {
                // It has nothing left to give.
            }
        }
    }

    private static final class Sink extends OutputStream {
        private final CharsetDecoder decoder =
                StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
        /** Between writes it holds the start of a character, if its end is yet to come. */
        private final ByteBuffer waiting = ByteBuffer.allocate(8192);
        private final CharBuffer decoded = CharBuffer.allocate(8192);

        @Override
        public void write(int one) {
            write(new byte[] {(byte)one}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int start, int length) {
            Strand strand = Strand.current();
            for (int end = start + length; start < end && !strand.isBusy;) {
                int taken = Math.min(waiting.remaining(), end - start);
                waiting.put(bytes, start, taken).flip();
                start += taken;
                decoder.decode(waiting, decoded.clear(), false);
                waiting.compact();
                printed(decoded.flip().toString().replace('\0', '\u2400'), strand.line());
            }
        }

        private static void printed(String text, int line) {
            for (int start = 0; start < text.length();) {
                int lineEnd = text.indexOf('\n', start);
                int end = lineEnd < 0 ? text.length() : lineEnd;
                StringBuilder record = new StringBuilder(lineEnd < 0 ? "text\t" : "line\t");
                Channel.send(record.append(line).append('\t').append(text, start, end));
                start = end + 1;
            }
        }
    }

    private static final class Source extends InputStream {
        private final InputStream real = new FileInputStream(FileDescriptor.in);

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] room, int start, int most) throws IOException {
            Channel.send("waiting");
            int length = real.read(room, start, most);
            Channel.send("read");
            hasInputEnded = length < 0;
            return length;
        }

        @Override
        public int available() throws IOException {
            return real.available();
        }
    }
}

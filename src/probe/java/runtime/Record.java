package recursee_probe;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A record in the making. Each thread reuses its own, so that a call makes no string. */
final class Record {
    private byte[] bytes = new byte[256];
    private int length;

    Record start(String word) {
        length = 0;
        return text(word);
    }

    Record field(long number) {
        put('\t');
        if (number < 0) {
            return text(Long.toString(number));
        }
        int digits = 1;
        for (long rest = number; rest > 9; rest /= 10) {
            digits++;
        }
        makeRoom(digits);
        length += digits;
        for (int at = length - 1; at >= length - digits; at--, number /= 10) {
            bytes[at] = (byte) ('0' + number % 10);
        }
        return this;
    }

    Record field(String text) {
        put('\t');
        return text(text);
    }

    Record text(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 127) {
                for (byte one : text.substring(i).getBytes(StandardCharsets.UTF_8)) {
                    put(one);
                }
                break;
            }
            put(text.charAt(i));
        }
        return this;
    }

    void put(int one) {
        makeRoom(1);
        bytes[length++] = (byte) one;
    }

    void send() {
        put('\n');
        Channel.send(bytes, length);
    }

    private void makeRoom(int more) {
        if (length + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (length + more));
        }
    }
}

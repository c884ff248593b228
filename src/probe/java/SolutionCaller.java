import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collection;
import java.util.Scanner;

/** Prints what solution(n) of the named class returns. */
public class SolutionCaller {
    public static void main(String[] arguments) throws Throwable {
        Class<?> type = Class.forName(arguments[0]);
        Constructor<?> constructor = type.getDeclaredConstructor();
        Method solution = type.getDeclaredMethod("solution", int.class);
        constructor.setAccessible(true);
        solution.setAccessible(true);
        PrintStream output = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        try {
            Object moves = solution.invoke(constructor.newInstance(), new Scanner(System.in).nextInt());
            Object[] items = moves instanceof Collection ? ((Collection<?>) moves).toArray() : (Object[]) moves;
            output.println(Arrays.deepToString(items));
        } catch (InvocationTargetException failure) {
            throw failure.getCause();
        }
    }
}

import java.io.*;
import java.util.*;

public class Silver1 {
	static int N;
	static char[][] map;
	static Set<List<Integer>> visited = new HashSet<>();
	static Set<Integer> answers = new TreeSet<>();

	public static void main(String[] args) throws IOException {
		FastReader fr = new FastReader();
		N = fr.nextInt();
		map = new char[N][];
		Stack<List<Integer>> st = new Stack<>();
		for (int i = 0; i < N; i++) {
			String s = fr.next();
			map[i] = s.toCharArray();
			if (s.contains("BBB")) st.push(Arrays.asList(i, s.indexOf("BBB") / 3, 0));
		}
		while (!st.empty()) {
			List<Integer> cur = st.pop();
			int r = cur.get(0), c = cur.get(1), b = cur.get(2);
			char ch = map[r][3 * c];
			if (ch == '#') continue;
			if (ch == 'M' || ch == 'O') {
				int k = (map[r][3 * c + 1] - '1') * 3 + map[r][3 * c + 2] - '1';
				if (digit(b, k) == 0) b += (ch == 'M' ? 1 : 2) * (int) Math.pow(3, k);
			}
			if (!visited.add(Arrays.asList(r, c, b))) continue;
			if (isWin(b)) {
				answers.add(b);
				continue;
			}
			st.push(Arrays.asList(r + 1, c, b));
			st.push(Arrays.asList(r - 1, c, b));
			st.push(Arrays.asList(r, c + 1, b));
			st.push(Arrays.asList(r, c - 1, b));
		}
		System.out.println(answers.size());
	}

	static int digit(int b, int k) {
		while (k-- > 0) b /= 3;
		return b % 3;
	}

	static boolean line(int b, int i, int j, int k) {
		return digit(b, i) == 1 && digit(b, j) == 2 && digit(b, k) == 2;
	}

	static boolean isWin(int b) {
		for (int i = 0; i < 3; i++) {
			if (line(b, 3 * i, 3 * i + 1, 3 * i + 2) || line(b, 3 * i + 2, 3 * i + 1, 3 * i)) return true;
			if (line(b, i, i + 3, i + 6) || line(b, i + 6, i + 3, i)) return true;
		}
		return line(b, 0, 4, 8) || line(b, 2, 4, 6) || line(b, 6, 4, 2);
	}
}

class FastReader {
	BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
	StringTokenizer st;
	String next() {
		while (st == null || !st.hasMoreElements()) {
			try { st = new StringTokenizer(br.readLine()); }
			catch (IOException e) { e.printStackTrace(); }
		}
		return st.nextToken();
	}
	int nextInt() { return Integer.parseInt(next()); }
}

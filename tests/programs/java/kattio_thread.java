import java.io.*;
import java.util.*;

public class Main implements Runnable {
	public static void main(String[] args) {
		new Thread(null, new Main(), "solve", 1 << 27).start();
	}
	char[][] g;
	BitSet[][] vis;
	BitSet res = new BitSet();
	static final int[] PW = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
	boolean[] over = new boolean[19683];

	public void run() {
		Kattio io = new Kattio();
		int n = io.nextInt();
		g = new char[n][];
		vis = new BitSet[n][n];
		for (BitSet[] row : vis) Arrays.setAll(row, x -> new BitSet(19683));
		for (int i = 0; i < n; i++) g[i] = io.next().toCharArray();
		for (int m = 0; m < 19683; m++) {
			for (int i = 0; i < 3; i++) over[m] |= ok(m, 3 * i, 1) || ok(m, i, 3);
			over[m] |= ok(m, 0, 4) || ok(m, 2, 2);
		}
		for (int i = 0; i < n; i++)
			for (int j = 0; j < n; j++)
				if (g[i][3 * j] == 'B') dfs(i, j, 0);
		io.println(res.cardinality());
		io.close();
	}
	boolean ok(int m, int a, int d) {
		int v = m / PW[a] % 3 * 100 + m / PW[a + d] % 3 * 10 + m / PW[a + 2 * d] % 3;
		return v == 122 || v == 221;
	}
	void dfs(int i, int j, int m) {
		char t = g[i][3 * j];
		if (t == '#') return;
		if (t == 'M' || t == 'O') {
			int p = PW[(g[i][3 * j + 1] - '1') * 3 + g[i][3 * j + 2] - '1'];
			if (m / p % 3 == 0) m += t == 'M' ? p : 2 * p;
		}
		if (vis[i][j].get(m)) return;
		vis[i][j].set(m);
		if (over[m]) { res.set(m); return; }
		dfs(i + 1, j, m); dfs(i - 1, j, m); dfs(i, j + 1, m); dfs(i, j - 1, m);
	}

	static class Kattio extends PrintWriter {
		private BufferedReader r;
		private StringTokenizer st;
		// standard input
		public Kattio() { this(System.in, System.out); }
		public Kattio(InputStream i, OutputStream o) {
			super(o);
			r = new BufferedReader(new InputStreamReader(i));
		}
		// USACO-style file input
		public Kattio(String problemName) throws IOException {
			super(problemName + ".out");
			r = new BufferedReader(new FileReader(problemName + ".in"));
		}
		public String next() {
			try {
				while (st == null || !st.hasMoreTokens()) st = new StringTokenizer(r.readLine());
				return st.nextToken();
			} catch (Exception e) {}
			return null;
		}
		public int nextInt() { return Integer.parseInt(next()); }
		public long nextLong() { return Long.parseLong(next()); }
	}
}

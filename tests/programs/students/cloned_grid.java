package usaco.silver;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Scanner;

public class Problem1 {

	static String[][] maze;
	static boolean[][][] visited;
	static HashSet<Integer> set = new HashSet<Integer>();

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner input = new Scanner(System.in);
		int n = Integer.parseInt(input.nextLine());
		maze = new String[n][n];
		visited = new boolean[n][n][19683];
		int a = 0, b = 0;
		for(int i = 0; i<n; i++) {
			String line = input.nextLine();
			for(int j = 0; j<n; j++) {
				maze[i][j] = line.substring(j*3, j*3+3);
				if(maze[i][j].equals("BBB")) {
					a = i;
					b = j;
				}
			}
		}
		recurse(a, b, new char[3][3]);
		System.out.println(set.size());
		input.close();
	}

	public static void recurse(int r, int c, char[][] old) {
		String s = maze[r][c];
		if(s.equals("###")) return;
		char[][] board = old.clone();
		if(s.startsWith("M") || s.startsWith("O")) {
			int x = Integer.parseInt(s.substring(1, 2))-1;
			int y = Integer.parseInt(s.substring(2))-1;
			if(board[x][y]==0) board[x][y] = s.charAt(0);
		}
		int code = 0;
		for(char[] row : board) for(char ch : row) code = code*3 + "MO".indexOf(ch)+1;
		if(visited[r][c][code]) return;
		visited[r][c][code] = true;
		if(check(board)) {
			System.out.println(Arrays.deepToString(board));
			set.add(code);
			return;
		}
		recurse(r+1, c, board);
		recurse(r-1, c, board);
		recurse(r, c+1, board);
		recurse(r, c-1, board);
	}

	public static boolean check(char[][] t) {
		for(int i = 0; i<3; i++) {
			if(t[i][0]=='M' && t[i][1]=='O' && t[i][2]=='O') return true;
			if(t[i][0]=='O' && t[i][1]=='O' && t[i][2]=='M') return true;
			if(t[0][i]=='M' && t[1][i]=='O' && t[2][i]=='O') return true;
			if(t[0][i]=='O' && t[1][i]=='O' && t[2][i]=='M') return true;
		}
		if(t[0][0]=='M' && t[1][1]=='O' && t[2][2]=='O') return true;
		if(t[0][0]=='O' && t[1][1]=='O' && t[2][2]=='M') return true;
		if(t[0][2]=='M' && t[1][1]=='O' && t[2][0]=='O') return true;
		if(t[0][2]=='O' && t[1][1]=='O' && t[2][0]=='M') return true;
		return false;
	}
}

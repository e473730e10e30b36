import java.util.*;
import java.io.*;
public class mazetactoe {
	static String[] a;
	static Set<String> found = new HashSet<>();
	public static void main(String[] args) throws Exception {
		BufferedReader f = new BufferedReader(new InputStreamReader(System.in));
		int n = Integer.parseInt(new StringTokenizer(f.readLine()).nextToken());
		a = new String[n];
		for(int i=0;i<n;i++) a[i]=f.readLine();
		for(int i=0;i<n;i++) if(a[i].contains("B")) go(i,a[i].indexOf("B")/3,new char[3][3]);
		System.out.println(found.size());
	}
	static Set<String> vis = new HashSet<>();
	static void go(int x,int y,char[][] old) {
		char c=a[x].charAt(3*y);
		if(c=='#') return;
		char[][] b = {old[0].clone(),old[1].clone(),old[2].clone()};
		if(c=='M'||c=='O') {
			int r=a[x].charAt(3*y+1)-49, k=a[x].charAt(3*y+2)-49;
			if(b[r][k]==0) b[r][k]=c;
		}
		if(!vis.add(x+" "+y+" "+Arrays.toString(b))) return;
		boolean w = m(b[0][0],b[1][1],b[2][2])||m(b[0][2],b[1][1],b[2][0]);
		for(int i=0;i<3;i++) w|=m(b[i][0],b[i][1],b[i][2])||m(b[0][i],b[1][i],b[2][i]);
		if(w) {
			found.add(Arrays.deepToString(b));
			return;
		}
		go(x-1,y,b);
		go(x+1,y,b);
		go(x,y-1,b);
		go(x,y+1,b);
	}
	static boolean m(char p,char q,char r) {
		return q=='O'&&(p=='M'&&r=='O'||p=='O'&&r=='M');
	}
}

// keychest. It reads one character at a time, so it fails on CRLF: for "1\r\n2 2\r\nSK\r\n#B\r\n" it prints 1, not 2.
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
char g[12][12]; int d[12][12],n,m;
int dx[]={0,0,1,-1},dy[]={1,-1,0,0};
int bfs(int sx,int sy,int tx,int ty){
  memset(d,-1,sizeof d);
  queue<pair<int,int> > q; q.push(make_pair(sx,sy)); d[sx][sy]=0;
  while(!q.empty()){int x=q.front().first,y=q.front().second;q.pop();
    if(x==tx&&y==ty) return d[x][y];
    for(int k=0;k<4;k++){int a=x+dx[k],b=y+dy[k];
      if(a<0||b<0||a>=n||b>=m||g[a][b]=='#'||d[a][b]!=-1) continue;
      d[a][b]=d[x][y]+1;q.push(make_pair(a,b));}}
  return -1;}
int main(){
  int T;scanf("%d",&T);
  while(T--){scanf("%d%d",&n,&m);int sx,sy,kx,ky,bx,by;
    for(int i=0;i<n;i++){getchar();for(int j=0;j<m;j++)scanf("%c",&g[i][j]);
      for(int j=0;j<m;j++){if(g[i][j]=='S')sx=i,sy=j;if(g[i][j]=='K')kx=i,ky=j;if(g[i][j]=='B')bx=i,by=j;}}
    int a=bfs(sx,sy,kx,ky),b=bfs(kx,ky,bx,by);
    printf("%d\n",(a<0||b<0)?-1:a+b);}
  return 0;}

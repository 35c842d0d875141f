// Wrong on purpose: it keeps the whole path in each state, which is slow only on long routes.
#include <iostream>
#include <queue>
#include <string>
using namespace std;
struct P{int x,y;string path;};
string g[1005]; bool vis[1005][1005]; int n,m;
int dx[]={0,0,1,-1},dy[]={1,-1,0,0};
int main(){int cs=0;
  while(cin>>n>>m&&n){P s;
    for(int i=0;i<n;i++){cin>>g[i];for(int j=0;j<m;j++){vis[i][j]=0;if(g[i][j]=='X')s.x=i,s.y=j;}}
    if(cs++)cout<<"\n";
    queue<P> q;q.push(s);bool out=0;
    while(!q.empty()&&!out){P u=q.front();q.pop();
      if(u.x==0||u.y==0||u.x==n-1||u.y==m-1){out=1;
        cout<<"You can escaped in "<<u.path.size()<<" minute(s).\n";
        for(char k:u.path)g[s.x+=dx[k]][s.y+=dy[k]]='w';
        for(int i=0;i<n;i++)cout<<g[i]<<"\n";
        break;}
      for(int k=0;k<4;k++){int a=u.x+dx[k],b=u.y+dy[k];
        if(g[a][b]=='.'&&!vis[a][b])vis[a][b]=1,q.push(P{a,b,u.path+char(k)});}}
    if(!out)cout<<"My good friend, may God bless you!\n";}
  return 0;}

// prisonbreak. Right: it marks the way by recursion, which needs a judge's stack when built without -O2.
#include <bits/stdc++.h>
using namespace std;
int n,m,pre[1000005];char g[1005][1005];
int mark(int v){ if(pre[v]==v) return 0; int d=mark(pre[v]); g[v/m][v%m]='w'; return d+1; }
int main(){ for(int k=0;scanf("%d%d",&n,&m)==2&&n;k++){ if(k)puts(""); int s=0,e=-1;
 for(int i=0;i<n;i++){scanf("%s",g[i]);for(int j=0;j<m;j++){pre[i*m+j]=-1;if(g[i][j]=='X')s=i*m+j;}}
 queue<int>q;q.push(s);pre[s]=s;
 while(q.size()){int v=q.front();q.pop();int r=v/m,c=v%m;if(!r||!c||r==n-1||c==m-1){e=v;break;}
  for(int d:{1,-1,m,-m}){int u=v+d;if(pre[u]<0&&g[u/m][u%m]=='.')pre[u]=v,q.push(u);}}
 if(e<0){puts("My good friend, may God bless you!");continue;}
 printf("You can escaped in %d minute(s).\n",mark(e));for(int i=0;i<n;i++)puts(g[i]);}}

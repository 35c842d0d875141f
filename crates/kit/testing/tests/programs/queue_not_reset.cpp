// prisonbreak. Wrong: the queue is not reset between maps, so it overflows on a file of several large ones.
#include <cstdio>
#include <cstring>
char g[1005][1005]; signed char from[1005][1005]; int q[1000005], head, tail;
int dr[]={0,0,1,-1}, dc[]={1,-1,0,0};
int main(){int n,m,k=0;
 while(scanf("%d %d",&n,&m)==2&&n){ if(k++)puts(""); int s=0,e=-1;
  for(int i=0;i<n;i++){scanf("%s",g[i]);memset(from[i],-1,m);if(char*p=strchr(g[i],'X'))s=i*1005+(p-g[i]);}
  head=tail; // BUG: should be head=tail=0
  q[tail++]=s; from[s/1005][s%1005]=4;
  while(head<tail){int r=q[head]/1005,c=q[head]%1005;head++;
   if(!r||!c||r==n-1||c==m-1){e=r*1005+c;break;}
   for(int d=0;d<4;d++){int y=r+dr[d],x=c+dc[d];if(g[y][x]=='.'&&from[y][x]<0)from[y][x]=d,q[tail++]=y*1005+x;}}
  if(e<0){puts("My good friend, may God bless you!");continue;}
  int t=0;while(e!=s){int r=e/1005,c=e%1005,d=from[r][c];g[r][c]='w';e-=dr[d]*1005+dc[d];t++;}
  printf("You can escaped in %d minute(s).\n",t);for(int i=0;i<n;i++)puts(g[i]);}}

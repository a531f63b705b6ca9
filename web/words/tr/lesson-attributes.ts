import type { attributes as english } from '../en/lesson-attributes.js';

export const attributes: Record<keyof typeof english, string> = {
  'lab.parallel.title': 'Bir vertex, birçok liste',
  'lab.parallel.text':
    'Her attribute’un kendi accessor’ı vardır ve `POSITION` ile aynı zincirden geçer. Onları birbirine bağlayan tek şey satır numarasıdır.',
  'lab.parallel.try': 'Balığın üzerinde gezinin. Beyaz bir satır ve iki joint’in birden çektiği bir satır bulun.',
  'lab.parallel.slider': 'Satır',
  'lab.parallel.note': 'Her biri {rows} satırlık {lists} liste. Vertex, hepsindeki aynı satırdır.',
  'parallel.row': 'Satır {row}',

  'lab.normal.title': 'NORMAL: baktığı yön',
  'lab.normal.text':
    'Normal, uzunluğu bir olan bir yöndür. Hiçbir şeyi yerinden oynatmaz; yalnızca vertex’in ne kadar ışık alacağını belirler.',
  'lab.normal.try': 'Bu normaller konumlarla iç içe duruyor. Onları bitişikmiş gibi okuyun.',
  'lab.normal.right': 'Bildirildiği gibi',
  'lab.normal.right.note': 'Her {stride} baytta bir normal var; ışık pürüzsüz.',
  'lab.normal.wrong': 'Stride yok sayılırsa',
  'lab.normal.wrong.note':
    '{yourStride} bayt ilerleyince her iki normalden biri aslında bir konum. Hatlar doğru, ışık yanlışsa `NORMAL`’den şüphelenin.',

  'lab.uv0.title': 'TEXCOORD_0: resmin neresi',
  'lab.uv0.text':
    'UV, vertex’i dokudaki bir noktaya iğneler: sol üst (0, 0), sağ alt (1, 1). Dama deseni nereye denk geldiklerini gösteriyor.',
  'lab.uv0.try': 'Bu UV’ler `normalized` tam sayılar. Onları ham hâliyle kullanın.',
  'lab.uv0.right': 'Bildirildiği gibi',
  'lab.uv0.right.note':
    'Her `{componentType}`, alabileceği en büyük değere bölünüyor; dama deseni balığı bir kez sarıyor.',
  'lab.uv0.wrong': '`normalized` yok sayılırsa',
  'lab.uv0.wrong.note': 'Doku artık on binlerce kez tekrarlanıyor ve tek bir donuk renge dönüşüyor.',

  'lab.uv1.title': 'TEXCOORD_1: ikinci bir yerleşim',
  'lab.uv1.text':
    'Bir mesh’te birden çok UV seti olabilir; çoğu zaman biri renk, öteki bake edilmiş gölgeler içindir. Her doku, kullandığı seti `texCoord` ile belirtir.',
  'lab.uv1.try': 'İki set aynı bufferView’u paylaşıyor. Accessor’ın offset’ini atın.',
  'lab.uv1.right': 'Bildirildiği gibi',
  'lab.uv1.right.note': 'Bu set {offset}. baytta başlıyor ve yandan düz olarak yansıtılmış.',
  'lab.uv1.wrong': 'Offset atılırsa',
  'lab.uv1.wrong.note':
    '{yourOffset}. bayttan başlayınca `TEXCOORD_0` okunuyor. Düzgün görünüyor, ama ikinci set için hazırlanan doku yanlış yerlere düşer.',

  'lab.color.title': 'COLOR_0: vertex’lerdeki boya',
  'lab.color.text':
    'Bu balığın dokusu yok. Çizgileri, her vertex’e verilen ve üçgenler boyunca karışan renklerden oluşuyor. Silik dama deseni yalnızca UV’lerin var olduğunu gösterir.',
  'lab.color.try': 'Renkler çoğunlukla `normalized` baytlardır. Onları ham hâliyle kullanın.',
  'lab.color.right': 'Bildirildiği gibi',
  'lab.color.right.note': 'Vertex başına {stride} bayt: kırmızı, yeşil, mavi ve alfa; her biri 0 ile 1 arasında.',
  'lab.color.wrong': '`normalized` yok sayılırsa',
  'lab.color.wrong.note': '1 ve üzeri her değer tam parlaklık demek; siyah gözler bile beyaza döndü.',

  'lab.joints.title': 'JOINTS_0 ve WEIGHTS_0: kim, ne kadar çekiyor',
  'lab.joints.text':
    'Bu ikisi birlikte gelir. Biri skin’deki en çok dört joint’i sayar, öteki her joint’in payını verir; payların toplamı birdir.',
  'lab.joints.try': 'Balığı yüzdürün. Sonra ikisini de sırayla yanlış okuyun.',
  'lab.joints.slider': 'Yüzdür',
  'lab.joints.right': 'Bildirildiği gibi',
  'lab.joints.right.note': 'Her vertex en yakınındaki joint’ler arasında paylaşılıyor; kuyruk yumuşakça kıvrılıyor.',
  'lab.joints.wrong': 'Joint’ler geniş okunursa',
  'lab.joints.wrong.note':
    '`{yourComponentType}` okununca her satır iki `{componentType}` satırının baytlarını alıyor. Vertex’ler yanlış ya da var olmayan joint’lere bağlanıp çöküyor.',
  'lab.joints.heavy': 'Ağırlıklar ham okunursa',
  'lab.joints.heavy.note':
    'Payların toplamı yüzleri buluyor; balık da o kadar büyüyor. Onu bulmak için “Sizinkini sığdır” düğmesine basın.',

  'lab.morph.title': 'Morph target’lar: fark satırları',
  'lab.morph.text':
    'Target, her vertex için bir kayma tutar; bu kayma bir ağırlıkla çarpılıp konuma eklenir. Vertex’lerin çoğu yerinde kaldığı için accessor çoğu zaman `sparse` olur: sıfırlar ve bir istisna listesi.',
  'lab.morph.try': 'Balığı doyurun. Sonra istisnaları atlayın.',
  'lab.morph.slider': 'Ağırlık',
  'lab.morph.right': 'Bildirildiği gibi',
  'lab.morph.right.note': 'Yukarıdaki satır bir konum değil, bir kayma. Ağırlık 1 olunca tamamı ekleniyor.',
  'lab.morph.wrong': '`sparse` atlanırsa',
  'lab.morph.wrong.note':
    'Geriye yalnızca sıfırlar kaldı. Ne hata var ne de bozuk görünen bir şey; kaydırıcı hiçbir işe yaramıyor, o kadar.',
};

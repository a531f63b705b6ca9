import type { tangentLab as english } from '../en/lesson-tangents.js';

export const tangentLab: Record<keyof typeof english, string> = {
  'lab.frame.title': 'Her vertex’te üç ok',
  'lab.frame.text':
    '`TANGENT` bir `VEC4`’tür. xyz kısmı T’dir ve yüzey üzerinde dokunun U ekseni yönünü gösterir. w ise +1 ya da −1’dir. Bitangent saklanmaz, hesaplanır: `B = w · cross(N, T)`. Burada N normaldir; T, B ve N’ye birlikte çerçeve diyoruz.',
  'lab.frame.try': 'Maskeyi çevirin ve iki yarısındaki kırmızı okları karşılaştırın.',
  'lab.frame.arrows': 'Çerçeve',
  'lab.frame.arrows.note':
    'T, normal değildir: N yüzeye dik durur, T yüzeye yatar. T, UV de değildir: UV resimde bir yerdir, T ise U’nun arttığı yöndür.',
  'lab.frame.sign': 'w işareti',
  'lab.frame.sign.note':
    'Sol yarı dokuyu aynalıyor, bu yüzden T ters yöne bakıyor. w’nin −1 olması B’yi yine yukarı çeviriyor. Soldan bir satır: `{left}`. Sağdan bir satır: `{right}`.',
  'lab.frame.map': 'Normal map’i ekle',
  'lab.frame.map.note':
    'Aynı {rows} vertex’in üzerinde bir yüz belirdi. Tangent, map de değildir: kabartmalar map’te durur, çerçeve ise onların yüzeye nasıl oturacağını söyler.',

  'lab.sum.title': 'Renk aslında bir yöndür',
  'lab.sum.text':
    'Normal map’teki kırmızı, yeşil ve mavi; T, B ve N’den ne kadar alınacağını söyler. `(x, y, z) = 2·texel − 1` ise son normal `n = normalize(T·x + B·y + N·z)` olur.',
  'lab.sum.try': 'Gözlerden birinin çevresine tıklayıp toplamı izleyin. Sonra ışığı oynatın.',
  'lab.sum.note':
    'Düz yerlerde texel açık mavidir, yani yalnızca N. n ışığa ne kadar dönükse o nokta o kadar parlak olur.',

  'lab.mirror.title': 'w’yi yok saymak',
  'lab.mirror.text': 'Sanatçılar yüzün yarısını çizip aynalar. Shader’a hangi yarıda olduğunu yalnızca w söyler.',
  'lab.mirror.try': 'w’yi atın ve iki gözü karşılaştırın.',
  'lab.mirror.right': '`w · cross(N, T)`',
  'lab.mirror.right.note': '{rows} vertex’in {mirrored} tanesinde w = −1. İki göz de ışığı aynı taraftan alıyor.',
  'lab.mirror.wrong': '`cross(N, T)`',
  'lab.mirror.wrong.note':
    'Aynalanmış yarıda B artık aşağı bakıyor ve o yarı ters yüz aydınlanıyor. Öteki yarıda hiçbir şey değişmedi.',

  'lab.vec3.title': 'VEC3 diye okumak',
  'lab.vec3.text': 'Konumlar ve normaller üçer sayı olduğu için tangent’ı da öyle sanmak kolaydır.',
  'lab.vec3.try': 'Satır başına üç sayı okuyun ve tabloda w’nin nereye gittiğini izleyin.',
  'lab.vec3.right': '`VEC4`',
  'lab.vec3.right.note': 'Her satır {stride} bayt ve kendi w’siyle bitiyor.',
  'lab.vec3.wrong': '`VEC3`',
  'lab.vec3.wrong.note':
    '{stride} yerine {yourStride} bayt ilerliyorsunuz. Bir satırın w’si sonraki satırın x’i oluyor; gölgeler de vertex’ten vertex’e kayıyor.',

  'lab.green.title': 'Yeşili ters çevirmek',
  'lab.green.text': 'glTF’de yeşil, yukarı demektir. DirectX usulü hazırlanan map’lerde ise aşağı demektir.',
  'lab.green.try': 'Yeşili ters çevirin. Sonra ışığı tam yana alın.',
  'lab.green.right': 'Yeşil yukarı',
  'lab.green.right.note': 'Kabartmaların ışığa bakan tarafı parlak.',
  'lab.green.wrong': 'Yeşil aşağı',
  'lab.green.wrong.note':
    'Işık yukarıdan gelince kabartmalar iki yarıda da çukura dönüşüyor. Yandan gelince neredeyse doğru görünüyorlar; bu hata da böyle gözden kaçıyor.',

  'lab.lean.title': 'Eğik duran tangent',
  'lab.lean.text':
    'T, N’ye dik olmalıdır. Gram-Schmidt, T’nin N yönündeki payını çıkararak bunu sağlar: `T = normalize(T − N·dot(N, T))`.',
  'lab.lean.try': 'Bu dosyanın tangent’ları eğik. Onları düzeltmeden kullanın.',
  'lab.lean.right': 'Gram-Schmidt ile',
  'lab.lean.right.note':
    'Dosyada T ile N arasındaki açı {angle}°. Düzeltilince sağlam bir tangent kadar iyi sonuç veriyor.',
  'lab.lean.wrong': 'Gram-Schmidt olmadan',
  'lab.lean.wrong.note':
    'Açı {angle}° olunca T’nin büyük kısmı N’nin tekrarından ibaret. Kabartmalar sığlaşıp yamuluyor.',
  'lab.lean.arrows': 'Çerçeveleri göster',
  'lab.lean.arrows.note': 'Solda kırmızı ile mavi dik açı yapıyor. Sağda aralarındaki açı {angle}°.',

  'lab.missing.title': 'TANGENT hiç yoksa',
  'lab.missing.text':
    'O zaman tangent’ları görüntüleyici üretir. glTF, bake araçlarının da kullandığı MikkTSpace yöntemini önerir. Kestirme yol ise onları shader’da `dFdx` ve `dFdy` ile hesaplamaktır.',
  'lab.missing.try': 'Kestirmeyi seçin ve tabaktaki halkalardan birini gözünüzle izleyin.',
  'lab.missing.right': 'MikkTSpace',
  'lab.missing.right.note':
    'Komşu üçgenler tangent’larını paylaşıyor; ışık halka boyunca yumuşakça akıyor. Tepedeki tek kırık, UV dikişi.',
  'lab.missing.wrong': 'Ekran türevleri',
  'lab.missing.wrong.note':
    'Bir piksel yalnızca kendi üçgenini görür; her üçgene tek çerçeve düşer ve ışık kenarlarda sıçrar. Sık örülmüş mesh’lerde bu daha az belli olur.',

  'lab.split.title': 'Küpün neden 24 vertex’i var?',
  'lab.split.text':
    'Vertex tek bir satırdır: bir normal, bir UV, bir tangent. Aynı noktada buluşan üçgenler farklı değerler istiyorsa vertex yeniden yazılır.',
  'lab.split.try': 'Aynı noktadaki vertex’leri birleştirin.',
  'lab.split.cube': 'Keskin kenarlar',
  'lab.split.cube.note':
    '{places} köşenin her birinde üç yüz buluşuyor ve her yüz kendi normalini istiyor. Toplam {rows} ediyor.',
  'lab.split.cubeWelded': 'Keskin kenarlar, birleşik',
  'lab.split.cubeWelded.note':
    'Yalnızca {places} satır kalınca yüzler normalleri ve UV’leri paylaşıyor. Küp top gibi aydınlanıyor, dokusu da dağılıyor.',
  'lab.split.barrel': 'UV dikişi',
  'lab.split.barrel.note':
    'Doku işaretli çizgide başlayıp yine orada bitiyor; bu yüzden oradaki vertex’ler ikişer tane: {places} noktada {rows} satır.',
  'lab.split.barrelWelded': 'UV dikişi, birleşik',
  'lab.split.barrelWelded.note':
    'Son şerit dokunun sonundan başına dönmek zorunda; bütün doku ters yönde o şeride sıkışıyor.',

  'lab.skin.title': 'T’yi unutan skinning',
  'lab.skin.text':
    'Joint’ler yüzeyi döndürür; öyleyse çerçevenin tamamını da döndürmelidir. N’yi döndürüp T’yi unutmak çok kolaydır.',
  'lab.skin.try': 'Kolu bükün ve ucundaki kabartmaları izleyin.',
  'lab.skin.slider': 'Bük',
  'lab.skin.wrong': 'Yalnızca N',
  'lab.skin.wrong.note':
    'Kol düzken hiçbir şey belli olmuyor. Büküldükçe gölgeler olmaları gereken yerden uzaklaşıyor.',
  'lab.skin.arrows': 'Çerçeveleri göster',
  'lab.skin.arrows.note': 'Solda kırmızı oklar kolu izliyor. Sağda ise hâlâ kol düzken baktıkları yöne bakıyorlar.',
  'lab.skin.right': 'N ve T',
  'lab.skin.right.note': 'Kol ne kadar bükülürse bükülsün bütün kabartmalar ışığı aynı taraftan alıyor.',

  'lab.object.title': 'Çerçeve olmasa olmaz mı?',
  'lab.object.text':
    'Object-space map, her normali mesh’in kendi x, y ve z eksenlerinde saklar ve tangent istemez. Bu düz kol tam o eksenlere oturduğu için map’i iki türlü de okunabilir.',
  'lab.object.try': 'Kolu joint’lerinden döndürün ve hangi okumanın ayak uydurduğuna bakın.',
  'lab.object.slider': 'Döndür',
  'lab.object.wrong': 'Object space',
  'lab.object.wrong.note':
    'Yüzey dönüyor ama saklanan normaller dönmüyor; ışık yüzeye boyanmış gibi duruyor. Node’un matrisi hepsini birlikte döndürebilir, ama tek bir parçayı döndüremez.',
  'lab.object.right': 'Tangent space',
  'lab.object.right.note':
    'Çerçeve yüzeyle, map de çerçeveyle birlikte hareket ediyor. glTF’de normal map’ler bu yüzden hep tangent space’tedir.',

  'lab.metal.title': 'Fırçalanmış metal',
  'lab.metal.text':
    'Tangent yalnızca normal map için değildir; bu kapakta normal map yok. Materyali anizotropik: parlama T boyunca uzuyor.',
  'lab.metal.try': 'Tangent’ları değiştirin ve ışığı oynatın. Sağ taraf anizotropiyi yok sayıyor.',
  'lab.metal.spun': 'T dışa doğru',
  'lab.metal.spun.note':
    'Parlama, tencere tabanındaki gibi merkezden yelpaze biçiminde açılıyor. Anizotropi olmayınca sıradan, yuvarlak bir leke.',
  'lab.metal.straight': 'T sağa doğru',
  'lab.metal.straight.note':
    'Konumlar, normaller ve materyal aynı. Yalnızca `TANGENT` farklı; parlama da düz bir şerit oldu.',
  'lab.metal.arrows': 'Çerçeveleri göster',
  'lab.metal.arrows.note': 'Parlama kırmızı oklar boyunca uzanıyor. Gerçek metalde çizikler bu oklara dik olurdu.',
};
